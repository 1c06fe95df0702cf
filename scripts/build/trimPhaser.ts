import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

interface Edit {
  /** How the file's path ends. */
  readonly file: string;
  readonly pattern: RegExp;
  readonly replacement: string;
}

const CORE = "phaser-core.js";
const ADDED_PARTS = ["gameobjects/particles/ParticleEmitterFactory.js"];
/** What the game never uses: by file, the paths that it is not to require. */
const DROPPED: Readonly<Record<string, readonly string[]>> = {
  [CORE]: [
    "./gameobjects/(graphics|layer|sprite|text)/.+",
    "./loader/.+",
    "./(filters|renderer|structs|textures)",
  ],
  "input/index.js": ["./(gamepad|keyboard)"],
  "components/FilterList.js": ["../../filters/.+"],
  "math/index.js": ["./(Euler|Hash.*|Matrix.|Quaternion|RotateVec3|Vector[34])"],
  "time/index.js": ["./Timeline"],
  "textures/parsers/index.js": ["./(AtlasXML|JSON.+|KTXParser|PCT.*|PVRParser|SpriteSheet.*|UnityYAML)"],
  "textures/TextureManager.js": ["./DynamicTexture"],
  "renderNodes/RenderNodeManager.js": [
    "./filters/.+",
    "./BatchHandler(PointLight|Shape|Strip|Tri)",
    "./(DrawLine|DynamicTextureHandler|FillPath|StrokePath)",
    "./(submitter/SubmitterMeshToQuad|transformer/Transformer(Stamp|Vertex))",
    "./.*Tile(Sprite|mapGPULayer)?",
  ],
};
/** Phaser's source tests these with `typeof`, and leaves it to its own build to put in the answers. */
const FLAGS = {
  WEBGL_RENDERER: true,
  CANVAS_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

const EDITS: readonly Edit[] = [
  ...Object.entries(DROPPED).flatMap(([file, paths]) =>
    paths.map((path) => ({
      file,
      pattern: new RegExp(`require\\('${path}'\\)`, "g"),
      replacement: "undefined",
    })),
  ),
  ...Object.entries(FLAGS).map(([flag, isOn]) => ({
    file: ".js",
    pattern: new RegExp(`typeof ${flag}\\b`, "g"),
    replacement: String(isOn),
  })),
];

/** A flag that is left in counts as on, since `typeof` always gives a truthy string. */
const ANY_FLAG = /\(typeof ([A-Z]+_\w+)\)/;
const ENTRY = "\0phaser";

/**
 * Stock Phaser does not tree-shake, so the build takes its core, less the loader, filters and every game
 * object but images, and adds particles. The types still promise all of Phaser: a scene that uses another part must add it
 * here, and only browser tests will show the lack. The build fails if Phaser's source no longer fits the edits.
 */
export function trimPhaser(): Plugin {
  const source = join(dirname(createRequire(import.meta.url).resolve("phaser/package.json")), "src");
  const quoted = (file: string): string => JSON.stringify(join(source, file));
  const entry = [
    `export { default } from ${quoted(CORE)};`,
    ...ADDED_PARTS.map((file) => `import ${quoted(file)};`),
  ].join("\n");
  const unmatched = new Set(EDITS);

  function apply(code: string, edit: Edit): string {
    const edited = code.replace(edit.pattern, edit.replacement);
    if (edited !== code) unmatched.delete(edit);
    return edited;
  }

  return {
    name: "trim-phaser",
    apply: "build",
    enforce: "pre",
    config: () => ({ define: { global: "globalThis" } }),
    resolveId: (id) => (id === "phaser" ? ENTRY : undefined),
    load: (id) => (id === ENTRY ? entry : undefined),
    transform: {
      filter: { id: /node_modules\/phaser\/src\// },
      handler(code, id) {
        const edited = EDITS.filter(({ file }) => id.endsWith(file)).reduce(apply, code);
        const flag = ANY_FLAG.exec(edited)?.[1];
        if (flag) this.error(`Phaser has a new build flag, ${flag}. Add it to FLAGS.`);
        return edited;
      },
    },
    buildEnd(failure) {
      if (failure || unmatched.size === 0) return;
      const patterns = [...unmatched].map(({ pattern }) => pattern.source).join(", ");
      this.error(`Nothing in Phaser matches ${patterns} any more.`);
    },
  };
}
