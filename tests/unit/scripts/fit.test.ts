import { expect, test } from "vitest";
import { descend, seedsFor } from "../../../scripts/fit/descent";
import { shotsToWin } from "../../../scripts/fit/games";
import { WEIGHTS } from "../../../src/bots/admiral/weights";

test("the descent finds a known best, through luck that both candidates share", async () => {
  const cost = ({ crowding, unhitValue }) =>
    Math.log(crowding / 0.4) ** 2 + Math.log(unhitValue[4] / 0.3) ** 2;
  const play = async (weights, seeds) => seeds.map((seed) => 5 * cost(weights) + (seed % 1000));
  const { crowding, unhitValue } = await descend(WEIGHTS, play, { steps: 400, seed: 1 });
  expect([crowding, unhitValue[4]]).toEqual([expect.closeTo(0.4, 1), expect.closeTo(0.3, 1)]);
});

test("a game is fixed by its seed, and played with the weights given", () => {
  const play = (weights) => seedsFor(2, 1).map((seed) => shotsToWin(weights, seed));
  const shipped = play(WEIGHTS);
  expect(play(WEIGHTS)).toEqual(shipped);
  expect(play({ ...WEIGHTS, woundedValue: 0.01 })).not.toEqual(shipped);
});
