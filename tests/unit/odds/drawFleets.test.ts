import { expect, test } from "vitest";
import { CLASSIC, draftOf, fleetOf, holds, seeded, settleClues } from "../../../src/engine";
import { drawFleets } from "../../../src/odds/drawFleets";
import { fleetsIn } from "../../../src/odds/fleets";
import { sumBySquare } from "../../../src/odds/placements";
import { positionOf } from "../../../src/odds/position";
import { chart } from "../../support/fixtures";

const RULES = { ...CLASSIC, columns: 6, rows: 6, fleet: fleetOf([4, 2, 2]) };
const ROW = ["A3", "B3", "C3", "D3", "E3", "F3"];
const echo = (square, distance) => ({ square, answer: { kind: "miss", echo: distance } });

test.each([
  ["diamonds that meet", [echo("A1", 3), echo("E2", 2), echo("C6", 2)], [], "touch"],
  ["a wound and a wreck", [...chart("A1=hit A2=destroyer D4=hit"), echo("F1", 2)], [], "apart"],
  ["a count", chart("C4=hit"), [{ squares: ROW, least: 2, most: 3 }], "touch"],
  ["a clue of twins", chart("C4=hit"), [{ squares: ROW, ships: ["destroyer"], least: 1, most: 1 }], "touch"],
  [
    "a clue of each ship",
    [],
    [{ squares: ROW, ships: ["destroyer"], ofEach: true, least: 1, most: 1 }],
    "apart",
  ],
  ["no fleet", chart("C4=hit"), [{ squares: ["A1"], ofEach: true, least: 1, most: 1 }], "touch"],
])("drawn fleets weigh what all the fleets do, with %s", (_, shots, given, spacing) => {
  const { chart: settled, clues } = settleClues(shots, given, RULES);
  const position = positionOf(settled, RULES);
  const { tables } = position;
  const agrees = (fleet) =>
    clues.every((clue) => holds(clue, draftOf(fleet.map((placement) => tables.placements[placement]))));
  const all = fleetsIn(position, spacing, { steps: 1e8 }).filter(agrees);
  const [counted, drawn] = [0, 1].map(() => new Float64Array(tables.placements.length));
  for (const placement of all.flat()) counted[placement]++;

  const plain = { weights: tables.placements.map(() => 1), touching: Number(spacing === "touch") };
  const { placements, weights } = drawFleets(position, clues, 20_000, seeded(1), plain);
  placements.forEach((placement, i) => {
    drawn[placement] += weights[Math.floor(i / 3)];
  });
  const truth = sumBySquare(tables, counted);
  sumBySquare(tables, drawn).forEach((weight, cell) => {
    expect(Math.abs(weight - truth[cell])).toBeLessThanOrEqual(0.03 * all.length);
  });
});
