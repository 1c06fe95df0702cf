import { describe, expect, test } from "vitest";
import { oddsInHindsight } from "../../../src/bots/hindsight";
import { CLASSIC, chanceAt, fleetOf, presetRules, unexplored } from "../../../src/engine";
import { oddsOf } from "../../../src/odds";

const shots = (kind, ...squares) => squares.map((square) => ({ square, answer: { kind } }));
const judged = (chart, rules) => oddsInHindsight({ chart, soundings: [], rules, memory: [] });

describe.each(["sea-battle", "german"])("in hindsight, on %s", (preset) => {
  const rules = { ...CLASSIC, ...presetRules(preset) };

  test.each([
    ["in open water", shots("miss", "E5", "B7", "H2"), 0.04],
    ["beside a wounded ship", [...shots("miss", "E5"), ...shots("hit", "B4", "C4")], 0.04],
    ["among many wounded ships", shots("hit", "B2", "F4", "C8", "I7"), 0.07],
  ])("the estimate is close to the full odds %s", (_, chart, mostGap) => {
    const [quick, full] = [judged(chart, rules), oddsOf(chart, rules)];
    expect(quick.exact).toBe(false);
    for (const square of unexplored(chart, rules)) {
      const [chance, truth] = [quick, full].map((odds) => chanceAt(odds, square, rules));
      expect(Math.abs(chance - truth), square).toBeLessThan(mostGap);
      expect(chance === 0, square).toBe(truth === 0);
    }
  });

  test("a position's odds don't depend on what was judged before it", () => {
    const chart = [...shots("hit", "G6"), ...shots("miss", "G5")];
    const first = judged(chart, rules);
    for (const spacing of ["touch", "apart"]) judged(chart.slice(0, 1), { ...rules, spacing });
    expect(judged(chart, rules)).toEqual(first);
  });
});

test("a packed custom fleet gets the full odds", () => {
  const rules = { ...CLASSIC, columns: 6, rows: 6, fleet: fleetOf([4, 3, 3, 2, 2]), spacing: "apart" };
  const chart = shots("hit", "A1");
  expect(judged(chart, rules)).toEqual(oddsOf(chart, rules));
});
