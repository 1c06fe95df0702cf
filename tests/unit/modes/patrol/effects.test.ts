import { expect, test } from "vitest";
import { shipsIn } from "../../../../src/engine";
import { cuesBetween } from "../../../../src/match/scenes/cues";
import { countsLeft, damageIn, newsBetween } from "../../../../src/modes/patrol/page/scene/news";
import { sounds, tension } from "../../../../src/modes/patrol/page/scene/sounds";
import { act, knowledgeOf, REFITS, sail, startPatrol, TUNING } from "../../../../src/modes/patrol/rules";
import { table } from "../../../support/table";

const setup = { seed: 7, grade: 1, vessel: "corvette", tuning: TUNING };
const fresh = startPatrol(setup);
const hulls = shipsIn(fresh.fleet).flatMap(({ squares }) => squares);
const water = knowledgeOf(fresh.sea).open.filter((square) => !hulls.includes(square));

test("a miss's echo is cued, and its damage is heard, only when its shell lands", async () => {
  const game = table({ settings: { pace: "normal" } });
  game.app.send({ type: "open", route: "patrol" });
  await game.until(() => game.app.view().mode?.screen === "sea", 100);
  const before = game.app.view();
  game.type(water[0]);
  const flying = game.app.view();
  expect(cuesBetween(before.match, flying.match).map(({ kind }) => kind)).toEqual(["launch"]);
  expect(sounds(before, flying).effects).toEqual([]);
  await game.wait(2000, 100);
  const landed = game.app.view();
  expect(cuesBetween(flying.match, landed.match)).toContainEqual(
    expect.objectContaining({ kind: "echo", seat: 1, echo: expect.objectContaining({ square: water[0] }) }),
  );
  expect(newsBetween(flying.mode.run, landed.mode.run).shown).toHaveLength(1);
  expect(sounds(flying, landed).effects).not.toEqual([]);
  expect(tension(landed)).toBe(damageIn(landed.mode.run));
  expect(tension(landed)).toBeGreaterThan(tension(before));
});

test("a wrong plot's answer waits for its shells, as a right one's does", async () => {
  const game = table({ settings: { pace: "normal" } });
  game.app.send({ type: "open", route: "patrol" });
  await game.until(() => game.app.view().mode?.screen === "sea", 100);
  const run = () => game.app.view().mode.run;
  const placement = { from: water.find((square) => square.startsWith("A")), direction: "across" };
  game.app.send({ type: "plot", ship: "destroyer", placement });
  expect(run().tally.hull).toBeLessThan(run().mostHull);
  expect(run().shown.tally.hull).toBe(run().mostHull);
  await game.wait(500, 100);
  expect(run().shown.tally).toEqual(run().tally);
});

test("a row's count falls as its ship squares are hit", () => {
  const rowCounter = Object.keys(REFITS).find((name) => REFITS[name].instrument === "row");
  const miss = water.find((square) => square.slice(1) === hulls[0].slice(1));
  const counted = act(sail({ ...fresh, refits: [rowCounter] }, fresh.sea.course), {
    type: "fire",
    square: miss,
  }).value;
  const inRow = hulls.filter((square) => square.slice(1) === miss.slice(1)).length;
  expect(countsLeft(counted.sea)).toMatchObject([{ of: "row", count: inRow }]);
  const hit = act(counted, { type: "fire", square: hulls[0] }).value;
  expect(countsLeft(hit.sea)).toMatchObject([{ of: "row", count: inRow - 1 }]);
});
