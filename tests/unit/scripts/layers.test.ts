import { expect, test } from "vitest";
import { forbiddenImports } from "../../../scripts/layers";

test.each([
  ["src/engine/ship.ts", "./square", true],
  ["src/engine/ship.ts", "valibot", false],
  ["src/bots/cadet.ts", "../odds", true],
  ["src/bots/cadet.ts", "../match/model", false],
  ["src/platform/storage/store.ts", "../../engine", true],
  ["src/platform/storage/store.ts", "../../bots", false],
  ["src/platform/storage/store.ts", "../../match/model", false],
  ["src/match/view/view.ts", "../model", true],
  ["src/match/view/view.ts", "../../modes/mode", false],
  ["src/match/view/view.ts", "../../shell/view", false],
  ["src/match/hud/Hud.tsx", "preact/hooks", true],
  ["src/match/hud/Hud.tsx", "node:fs", false],
  ["src/modes/puzzle/view.ts", "../mode", true],
  ["src/modes/puzzle/view.ts", "../../match/view", true],
  ["src/modes/puzzle/view.ts", "../campaign/view", false],
  ["src/modes/puzzle/view.ts", "../index", false],
  ["src/modes/puzzle/view.ts", "../../shell/app", false],
  ["src/modes/index.ts", "./puzzle", true],
  ["src/modes/index.ts", "./puzzle/view", false],
  ["src/shell/app.ts", "../modes/mode", true],
  ["src/shell/app.ts", "../modes/puzzle", false],
  ["src/main.ts", "./modes", true],
  ["src/main.ts", "./modes/puzzle", false],
  ["src/cli/play.ts", "../modes/puzzle/machine", true],
  ["src/library/index.ts", "../shell/app", false],
  ["src/unlisted/thing.ts", "../engine", false],
])("%s importing %s is allowed: %s", (path, specifier, isAllowed) => {
  for (const line of [`import type { A } from "${specifier}";`, `await import("${specifier}");`])
    expect(forbiddenImports(path, line)).toEqual(isAllowed ? [] : [specifier]);
});

test.each([
  ["src/match/machine/gameMachine.ts", "phaser"],
  ["src/match/view/view.ts", "preact/hooks"],
  ["src/modes/puzzle/view.ts", "../../match/hud/context"],
  ["src/cli/play.ts", "../modes/puzzle/page"],
])("%s draws nothing, so it may take only types from %s", (path, specifier) => {
  expect(forbiddenImports(path, `import type { A } from "${specifier}";`)).toEqual([]);
  for (const line of [`import { a } from "${specifier}";`, `await import("${specifier}");`])
    expect(forbiddenImports(path, line)).toEqual([specifier]);
});

test("a mode may load its own page, but only on use", () => {
  const path = "src/modes/puzzle/index.ts";
  expect(forbiddenImports(path, 'const loadPage = () => import("./page");')).toEqual([]);
  expect(forbiddenImports(path, 'import { page } from "./page";')).toEqual(["./page"]);
});
