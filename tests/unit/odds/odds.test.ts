import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BOTS, exactOdds } from "../../../src/bots";
import { estimate } from "../../../src/bots/admiral/estimate";
import {
  clash,
  indexOf,
  isPossible,
  PLACEMENTS,
  randomFleet,
  SHIPS,
  SQUARES,
  seeded,
} from "../../../src/engine";
import { fleetsIn } from "../../../src/odds/fleets";
import { CELLS, SPOTS } from "../../../src/odds/placements";
import { positionOf } from "../../../src/odds/position";
import { run } from "../../support/command";
import { chart, chartOf, hunt, shipSquares } from "../../support/fixtures";

const POSITIONS = JSON.parse(readFileSync("tests/data/odds.json", "utf8"));

test.each(POSITIONS)("$about ($spacing)", ({ shots, spacing, fleets, onSquare }) => {
  expect(exactOdds(chart(shots), spacing)).toEqual({ fleets, onSquare });
  expect(isPossible(chart(shots), spacing)).toBe(fleets > 0);
});

test.each(["touch", "apart"])(
  "an opening is the same counted afresh or from the one before (%s)",
  (spacing) => {
    const misses = chart("E5=miss A1=miss C7=miss");
    const afresh = exactOdds(misses.toReversed(), spacing);
    expect(misses.map((_, i) => exactOdds(misses.slice(0, i + 1), spacing)).at(-1)).toEqual(afresh);
  },
);

/** Tries every fleet whose ships each give the right answers, and keeps those that leave no hit unexplained. */
function bruteForce(shots, spacing) {
  const answersRightly = ({ ship, squares }) => {
    let whole = squares.length;
    return shots.every(({ square, answer }) => {
      if (!squares.includes(square)) return answer.ship !== ship;
      return --whole === 0 ? answer.ship === ship : answer.kind === "hit";
    });
  };
  const lists = SHIPS.map((ship) => PLACEMENTS[ship].filter(answersRightly));
  fc.pre(lists.reduce((product, list) => product * list.length, 1) < 400_000);
  const hits = shots.filter(({ answer }) => answer.kind !== "miss");
  const odds = { fleets: 0, onSquare: SQUARES.map(() => 0) };
  (function extend(placed) {
    for (const next of lists[placed.length] ?? []) {
      if (!placed.some((ship) => clash(ship, next, spacing))) extend([...placed, next]);
    }
    if (
      placed.length < 5 ||
      !hits.every(({ square }) => placed.some(({ squares }) => squares.includes(square)))
    )
      return;
    odds.fleets += 1;
    for (const square of placed.flatMap(({ squares }) => squares)) odds.onSquare[indexOf(square)] += 1;
  })([]);
  return odds;
}

test.each(["touch", "apart"])("counts match brute force (%s)", (spacing) => {
  // Plenty of misses keep brute force quick; few hits leave several ships free.
  const water = fc.shuffledSubarray(SQUARES, { minLength: 55, maxLength: 80 });
  fc.assert(
    fc.property(fc.nat(), water, fc.nat(16), (seed, squares, hits) => {
      const fleet = randomFleet(seeded(seed), spacing);
      const spared = shipSquares(fleet).slice(hits);
      const shots = chartOf(
        fleet,
        squares.filter((square) => !spared.includes(square)),
      );
      const odds = bruteForce(shots, spacing);
      expect(exactOdds(shots, spacing)).toEqual(odds);
      expect(fleetsIn(positionOf(shots), spacing).length).toBe(odds.fleets);
    }),
    { numRuns: 30 },
  );
});

test("the Admiral's estimate stays within three points of the exact chance", () => {
  const plain = { weights: new Float64Array(SPOTS.length).fill(1), touching: 1 };
  for (let seed = 0; seed < 12; seed++) {
    const shots = hunt(BOTS.captain, randomFleet(seeded(seed), "touch"), seeded(seed)).slice(
      0,
      10 + 2 * seed,
    );
    const { fleets, onSquare } = exactOdds(shots, "touch");
    const { hit, unhit } = estimate(positionOf(shots), plain, seeded(0));
    const errors = onSquare.map((count) => count / fleets);
    CELLS.forEach((cells, spot) => {
      for (const cell of cells) errors[cell] -= hit[spot] + unhit[spot];
    });
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.03);
  }
});

test("battleship odds prints a table, or JSON, and names a bad shot", () => {
  const { shots, fleets, onSquare } = POSITIONS.at(-1);
  expect(JSON.parse(run(["odds", "--json", "--spacing", "apart", ...shots.split(" ")]).stdout)).toEqual({
    fleets,
    onSquare,
  });
  expect(run(["odds", "C5=hit", "E5=hit", "D5=destroyer"]).stdout).toContain("41,112,036");
  expect(run(["odds", "F6=destroyer"]).stdout).toBe("No fleet agrees with these shots.\n");
  for (const [shot, cause] of [
    ["K1=miss", "A to J"],
    ["A1", "like E5=miss"],
    ["A1=hit,A1=miss", "new square"],
    ["A1=maybe", "Answer"],
  ]) {
    expect(run(["odds", shot])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
});
