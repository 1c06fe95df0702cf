import { expect, test } from "vitest";
import { forbiddenImports } from "../../../scripts/layers";

test.each([
  ["src/engine/ship.ts", "./square", true],
  ["src/engine/ship.ts", "valibot", false],
  ["src/bots/cadet.ts", "../game", false],
  ["src/game/model/game.ts", "../view/view", false],
  ["src/game/view/view.ts", "../model", true],
  ["src/hud/Hud.tsx", "preact/hooks", true],
  ["src/hud/Hud.tsx", "phaser", false],
  ["src/cli/play.ts", "../storage", false],
  ["src/unlisted/thing.ts", "../engine", false],
])("%s importing %s is allowed: %s", (path, specifier, isAllowed) => {
  for (const line of [`import type { A } from "${specifier}";`, `await import("${specifier}");`])
    expect(forbiddenImports(path, line)).toEqual(isAllowed ? [] : [specifier]);
});
