import { posix } from "node:path";

/**
 * What each part of `src` may import: other parts, and packages. Every part may import the engine, and the parts that
 * those in its list may. A file belongs to the longest name that its path starts with.
 */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  engine: [],
  odds: [],
  bots: ["odds"],
  layout: [],
  puzzle: [],
  "game/model": ["puzzle"],
  formats: ["game/model", "valibot", "@noble/hashes"],
  "game/records": ["formats"],
  "game/machines": ["game/records", "xstate"],
  "game/view": ["game/machines"],
  game: ["game/view", "xstate"],
  storage: ["game", "valibot"],
  "net/protocol": ["formats", "valibot", "@noble/hashes"],
  "net/webrtc": ["formats"],
  net: ["net/protocol", "net/webrtc", "xstate"],
  input: ["game"],
  messages: ["input"],
  scenes: ["layout", "messages", "phaser"],
  hud: ["layout", "messages", "preact", "uqr", "valibot"],
  library: ["bots", "puzzle"],
  cli: ["bots", "messages", "node", "commander", "serve-static"],
  main: ["bots", "storage", "net", "scenes", "hud"],
};

const longestFirst = Object.keys(LAYERS).toSorted((a, b) => b.length - a.length);

const layerOf = (path: string): string | undefined =>
  longestFirst.find((layer) => new RegExp(`^src/${layer}($|[/.])`).test(path));

function reach(layer: string, via: readonly string[] = []): readonly string[] {
  if (via.includes(layer)) throw new Error(`The layers form a circle: ${[...via, layer].join(" → ")}`);
  const parts = LAYERS[layer]?.filter((each) => each in LAYERS) ?? [];
  return [layer, "engine", ...parts.flatMap((part) => reach(part, [...via, layer]))];
}

/** The imports in a source file that its layer may not make. */
export function forbiddenImports(path: string, source: string): readonly string[] {
  const layer = layerOf(path);
  const specifiers = [...source.matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"[;)]/gm)].map(
    ([, name = ""]) => name,
  );
  return specifiers.filter((specifier) => {
    if (!layer) return true;
    if (!specifier.startsWith("."))
      return !LAYERS[layer]?.includes(/^(@[^/]+\/)?[^/:]+/.exec(specifier)?.[0] ?? "");
    const target = posix.join(posix.dirname(path), specifier);
    return target.startsWith("src") && !reach(layer).includes(layerOf(target) ?? "");
  });
}
