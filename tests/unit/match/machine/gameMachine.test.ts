import { expect, test } from "vitest";
import { memoryStorage } from "../../../support/memoryStorage";
import { tab } from "../../../support/tabs";

test("practice from the ending starts at the same shot, wherever the debrief was left", async () => {
  const lengths = [];
  for (const detour of [[], [{ type: "debrief" }, { type: "seek", step: 5 }, { type: "back" }]]) {
    const game = tab(memoryStorage());
    await game.say("play cadet", "random", "ready", "A1", "A2", "A3", "resign");
    for (const command of [...detour, { type: "tryFrom" }]) game.app.send(command);
    expect(game.match().practice).toBe(true);
    lengths.push(game.match().history.length);
  }
  expect(lengths[1]).toBe(lengths[0]);
});
