import { defineConfig, type Plugin } from "vite";
import { cssVariables } from "./src/layout/palette.ts";

/** Puts the palette in the page itself, so that the first paint already has its colours. */
const palette: Plugin = {
  name: "palette",
  transformIndexHtml: () => [{ tag: "style", children: cssVariables(), injectTo: "head" }],
};

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [palette],
  build: { outDir: "dist/web", chunkSizeWarningLimit: 2000 },
});
