import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { keepStorage } from "../../../../src/shell/backup/persistence";
import { memoryStorage } from "../../../support/memoryStorage";
import { tab, win } from "../../../support/tabs";

function visit(storage, isGranted) {
  const [game, persist] = [tab(storage), vi.fn(async () => isGranted)];
  keepStorage(game.app, game.store, { persist });
  return { ...game, persist, notice: () => game.app.view().notice?.kind };
}

test("a refusal is told once, and not during a game or on its ending", async () => {
  const storage = memoryStorage();
  const game = visit(storage, false);
  await win(game);
  expect(game.notice()).toBeUndefined();
  await game.say("quit");
  expect(game.notice()).toBe("mayBeErased");
  const next = visit(storage, false);
  await next.say("mute");
  expect([next.persist.mock.calls.length, next.notice()]).toEqual([1, undefined]);
});

test.each([
  [true, undefined],
  [false, "mayBeErased"],
])("someone who has only solved puzzles asks too (granted: %s)", async (isGranted, notice) => {
  const puzzles = readFileSync("tests/data/stored/puzzles-v1.json", "utf8");
  const game = visit(memoryStorage({ "battleship.puzzles": puzzles }), isGranted);
  await game.say("mute");
  expect([game.persist.mock.calls.length, game.notice()]).toEqual([1, notice]);
});

test("with nothing to lose, nothing is asked or said", async () => {
  const game = visit(memoryStorage(), false);
  await game.say("mute");
  expect([game.persist.mock.calls.length, game.notice()]).toEqual([0, undefined]);
});
