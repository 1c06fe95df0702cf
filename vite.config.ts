import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { cssVariables } from "./src/layout/palette.ts";

/** Puts the palette in the page itself, so that the first paint already has its colours. */
const palette: Plugin = {
  name: "palette",
  transformIndexHtml: () => [{ tag: "style", children: cssVariables(), injectTo: "head" }],
};

/**
 * Stock Phaser does not tree-shake, so the build takes its core and adds particles. The types still promise
 * all of Phaser: a scene that uses another part must add it here, and only browser tests will show the lack.
 */
function slimPhaser(): Plugin {
  const source = join(dirname(createRequire(import.meta.url).resolve("phaser/package.json")), "src");
  const part = (file: string): string => JSON.stringify(join(source, file));
  const switchedOn = ["WEBGL_RENDERER", "CANVAS_RENDERER"];
  return {
    name: "slim-phaser",
    apply: "build",
    enforce: "pre",
    config: () => ({ define: { global: "globalThis" } }),
    resolveId: (id) => (id === "phaser" ? "\0phaser" : undefined),
    load: (id) =>
      id === "\0phaser"
        ? `export { default } from ${part("phaser-core.js")}; import ${part("gameobjects/particles/ParticleEmitterFactory.js")};`
        : undefined,
    transform: {
      filter: { id: /node_modules\/phaser\/src\// },
      handler: (code) =>
        code.replace(
          /typeof ((?:WEBGL|CANVAS|FEATURE|PLUGIN)_\w+)/g,
          (_, flag: string) => `${switchedOn.includes(flag)}`,
        ),
    },
  };
}

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [palette, slimPhaser()],
  build: { outDir: "dist/web", chunkSizeWarningLimit: 1200 },
});
