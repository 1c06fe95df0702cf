import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { BUILD_TARGETS } from "./scripts/build/browsers.ts";
import { declarations } from "./scripts/build/declarations.ts";
import { trimPhaser } from "./scripts/build/trimPhaser.ts";
import { cssVariables, PALETTE } from "./src/platform/layout/palette.ts";

/** Puts the palette in the page itself, so that the first paint already has its colours. */
const palette: Plugin = {
  name: "palette",
  transformIndexHtml: () => [{ tag: "style", children: cssVariables(), injectTo: "head" }],
};

const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: "Battleship",
      short_name: "Battleship",
      description: "Classic Battleship as an arcade game",
      theme_color: PALETTE.night,
      background_color: PALETTE.night,
      icons: [192, 512].flatMap((side) =>
        ["any", "maskable"].map((purpose) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: "image/png",
          purpose,
        })),
      ),
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg,woff2}"],
      ignoreURLParametersMatching: [/.*/],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });

/** Fontsource names a file by its font, alphabet and weight. */
const FONT_FILE = /([^/]+)-[a-z]+-\d00-normal-.*\.woff2$/;

/** Vite lists the licences of what it bundles. The fonts and the service worker's runtime arrive by other ways. */
const moreLicences: Plugin = {
  name: "more-licences",
  generateBundle(_, bundle) {
    const fonts = new Set(Object.keys(bundle).flatMap((file) => FONT_FILE.exec(file)?.[1] ?? []));
    for (const [name, from] of [
      ...[...fonts].map((font) => [font, `@fontsource/${font}`]),
      ["workbox", "workbox-core"],
    ]) {
      this.emitFile({
        type: "asset",
        fileName: `licences/${name}.txt`,
        source: readFileSync(`node_modules/${from}/LICENSE`),
      });
    }
  },
};

/** Importing these does nothing, so what an index file only passes on can load with the screen that uses it. */
const PURE_MODULES = /src\/(engine|platform\/(controls|input)|match\/(text|model))\/[^/]+\.tsx?$/;

const site = (): UserConfig => ({
  base: "./",
  publicDir: "assets/public",
  plugins: [palette, trimPhaser(), offline(), moreLicences],
  build: {
    target: [...BUILD_TARGETS],
    outDir: "dist/web",
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: PURE_MODULES, sideEffects: false }] } },
    license: { fileName: "licences/bundled.md" },
  },
});

/** One file with its libraries inside, so that the package installs nothing else. */
const command: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli/main.ts",
    target: "node20.19",
    outDir: "dist",
    emptyOutDir: false,
    license: { fileName: "cli-licences.md" },
    // A mode's page is never loaded in a terminal.
    rolldownOptions: { external: ["./page"], output: { entryFileNames: "cli.js", codeSplitting: false } },
  },
};

/** Not minified, since programmers will step through it. */
const library: UserConfig = {
  publicDir: false,
  plugins: [declarations],
  build: {
    lib: { entry: "src/library.ts", formats: ["es"], fileName: "index" },
    target: [...BUILD_TARGETS, "node20.19"],
    outDir: "dist/library",
    minify: false,
  },
};

export default defineConfig(({ mode }) => ({ cli: command, library })[mode] ?? site());
