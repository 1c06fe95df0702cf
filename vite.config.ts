import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { cssVariables, PALETTE } from "./src/layout/palette.ts";

/** Puts the palette in the page itself, so that the first paint already has its colours. */
const palette: Plugin = {
  name: "palette",
  transformIndexHtml: () => [{ tag: "style", children: cssVariables(), injectTo: "head" }],
};

/**
 * Stock Phaser does not tree-shake, so the build takes its core, less the loader and every game object but
 * images, and adds particles. The types still promise all of Phaser: a scene that uses another part must add it
 * here, and only browser tests will show the lack.
 */
function slimPhaser(): Plugin {
  const source = join(dirname(createRequire(import.meta.url).resolve("phaser/package.json")), "src");
  const part = (file: string): string => JSON.stringify(join(source, file));
  const switchedOn = ["WEBGL_RENDERER", "CANVAS_RENDERER"];
  const unused = /require\('\.\/(?:gameobjects\/(?:graphics|layer|sprite|text)|loader)\/[\w/]+'\)/g;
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
      handler: (code, id) =>
        (id.endsWith("phaser-core.js") ? code.replace(unused, "undefined") : code).replace(
          /typeof ((?:WEBGL|CANVAS|FEATURE|PLUGIN)_\w+)/g,
          (_, flag: string) => `${switchedOn.includes(flag)}`,
        ),
    },
  };
}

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

/** Vite lists the licences of what it bundles. The font and the service worker's runtime arrive by other ways. */
const moreLicences: Plugin = {
  name: "more-licences",
  generateBundle() {
    for (const [name, from] of [
      ["chakra-petch", "@fontsource/chakra-petch"],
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

const site = (): UserConfig => ({
  base: "./",
  publicDir: "assets/public",
  plugins: [palette, slimPhaser(), offline(), moreLicences],
  build: { outDir: "dist/web", chunkSizeWarningLimit: 1200, license: { fileName: "licences/bundled.md" } },
});

/** One file with its libraries inside, so that the package installs nothing else. */
const command: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli/main.ts",
    target: "node20",
    outDir: "dist",
    emptyOutDir: false,
    license: { fileName: "cli-licences.md" },
    rolldownOptions: { output: { entryFileNames: "cli.js" } },
  },
};

export default defineConfig(({ mode }) => (mode === "cli" ? command : site()));
