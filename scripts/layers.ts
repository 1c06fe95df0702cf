import { posix } from "node:path";

const CORE = ["engine", "odds", "bots"];
const GAME = [...CORE, "platform", "match"];
const PACKAGES = ["valibot", "@noble/hashes", "xstate", "preact", "phaser"];

/** What each part of `src` may import besides itself: other parts, and packages. Nothing is inherited. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  engine: [],
  odds: ["engine"],
  bots: ["engine", "odds"],
  platform: ["engine", ...PACKAGES],
  match: [...GAME, ...PACKAGES],
  "modes/mode": [...GAME, "xstate"],
  "modes/*": [...GAME, "modes/mode", ...PACKAGES, "uqr"],
  "modes/index": ["modes/mode", "modes/*/index"],
  shell: [...GAME, "modes/mode", ...PACKAGES],
  library: [...GAME, "modes/*"],
  cli: [...GAME, "shell", "modes/index", "modes/*", "node", "commander", "serve-static"],
  main: [...GAME, "shell", "modes/index"],
};

/** The folders that put things on a screen. No other file may run their code, or Preact's or Phaser's. */
const DRAWS =
  /^src\/main|(?<!words\/\w\w)\/(page|hud|scenes|canvas|controls|browser|title|dialogs|attract)(\/|$)|^(preact|phaser)/;

const IMPORT = /^(?:import|export) (type )?(?:[^";]* from )?"([^"]+)";|\bimport\("([^"]+)"\)/gm;

/** The part that a file is in, such as `match` or `modes/puzzle`. */
const partOf = (path: string): string => /^src\/(modes\/\w+|\w+)/.exec(`${path}/index`)?.[1] ?? "";

const layerOf = (part: string): string => (part in LAYERS ? part : part.replace(/^modes\/.*/, "modes/*"));

/** The imports in a source file that it may not make. */
export function forbiddenImports(path: string, source: string): readonly string[] {
  const part = partOf(path);
  const allowed = LAYERS[layerOf(part)];
  return [...source.matchAll(IMPORT)].flatMap(([, isType, fixed, onUse = ""]) => {
    const specifier = fixed ?? onUse;
    const target = specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : specifier;
    const isOwnPage = onUse === "./page" && part.startsWith("modes/");
    if (!allowed || (DRAWS.test(target) && !DRAWS.test(path) && !isType && !isOwnPage)) return specifier;
    if (target === specifier)
      return allowed.includes(/^(@[^/]+\/)?[^/:]+/.exec(target)?.[0] ?? "") ? [] : specifier;
    if (!target.startsWith("src") || partOf(target) === part) return [];
    const layer = layerOf(partOf(target));
    const isIndex = target === `src/${partOf(target)}`;
    return allowed.includes(layer) || (isIndex && allowed.includes(`${layer}/index`)) ? [] : specifier;
  });
}
