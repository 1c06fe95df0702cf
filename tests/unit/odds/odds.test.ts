import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import { estimate } from "../../../src/bots/admiral/estimate";
import {
  CLASSIC,
  checkVariant,
  fleetOf,
  isPossible,
  randomFleet,
  seeded,
  squaresOn,
  waterOn,
} from "../../../src/engine";
import { oddsOf } from "../../../src/odds";
import { countByRows } from "../../../src/odds/byRows";
import { count } from "../../../src/odds/count";
import { fleetsIn } from "../../../src/odds/fleets";
import { sumBySquare } from "../../../src/odds/placements";
import { positionOf } from "../../../src/odds/position";
import { sample } from "../../../src/odds/sample";
import { sampledOdds } from "../../../src/odds/sampled";
import { independently, search } from "../../../src/odds/search";
import { sweptOdds } from "../../../src/odds/sweep";
import { run } from "../../support/command";
import { chart, chartOf, hunt } from "../../support/fixtures";
import { bruteForce } from "./bruteForce";
import { COUNTED, errorsOf, positionFrom } from "./variants";

const POSITIONS = JSON.parse(readFileSync("tests/data/odds.json", "utf8"));

function oddsFor(args) {
  const { shots, rules } = positionFrom(args);
  return oddsOf(shots, rules);
}

function expectClose(odds, truth) {
  const { square, total } = errorsOf(odds, truth);
  expect(square).toBeLessThan(3);
  expect(total).toBeLessThan(5);
}

test.each(POSITIONS)("$about ($spacing)", ({ shots, spacing, fleets, onSquare }) => {
  expect(oddsOf(chart(shots), { ...CLASSIC, spacing })).toEqual({ fleets, onSquare, exact: true });
  expect(isPossible(chart(shots), { ...CLASSIC, spacing })).toBe(fleets > 0);
});

test.each(COUNTED)("$args", ({ args, fleets, onSquare }) => {
  const odds = oddsFor(args);
  if (odds.exact || positionFrom(args).rules.fleet.length <= 6)
    expect(odds).toEqual({ fleets, onSquare, exact: true });
  else expectClose(odds, { fleets, onSquare });
});

test("sampled odds are labelled, and are the same whatever was asked before", () => {
  const args = "--board 8x8 --fleet 4,3,3,2,2,2,1,1 --spacing apart A1=miss";
  const first = oddsFor(args);
  oddsFor(`${args} B2=miss`);
  expect(oddsFor(args)).toEqual({ ...first, exact: false });
});

test("twelve Cruisers fill the smallest board in 64 ways", () => {
  expect(oddsFor(`--board 6x6 --fleet ${Array(12).fill(3)}`)).toEqual({
    fleets: 64,
    onSquare: Array(36).fill(64),
    exact: true,
  });
});

test("no fleet has more ships to sink than the variant gives it", () => {
  expect(oddsFor("--fleet 2,1 A1=gunboat C1=gunboat")).toMatchObject({ fleets: 0, exact: true });
  expect(oddsFor("--fleet 3,2 A1=gunboat")).toMatchObject({ fleets: 0, exact: true });
});

const smallGames = fc
  .record({
    columns: fc.integer({ min: 6, max: 7 }),
    rows: fc.integer({ min: 6, max: 7 }),
    land: fc.subarray(squaresOn({ columns: 6, rows: 6 }), { maxLength: 4 }),
    fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6, size: "max" }).map(fleetOf),
    spacing: fc.constantFrom("touch", "apart"),
    reveal: fc.constantFrom("sunk", "hit"),
  })
  .filter((rules) => !checkVariant(rules))
  .chain((rules) => fc.tuple(fc.constant(rules), fc.nat(), fc.shuffledSubarray(waterOn(rules))));

test("every method agrees with brute force on small boards", () => {
  let swept = 0;
  fc.assert(
    fc.property(smallGames, ([rules, seed, squares]) => {
      const shots = chartOf(randomFleet(seeded(seed), rules), squares, rules);
      const truth = bruteForce(shots, rules);
      fc.pre(truth !== undefined);
      const position = positionOf(shots, rules);
      expect(oddsOf(shots, rules)).toEqual(truth);
      expect(fleetsIn(position, rules.spacing, { steps: Infinity }).length).toBe(truth.fleets);
      expectClose(sampledOdds(position, rules.spacing, seeded(seed)), truth);
      const crowded = sweptOdds(position, rules.spacing);
      if (!crowded) return;
      expect(crowded).toEqual(truth);
      swept++;
    }),
    { numRuns: 100, seed: 1 },
  );
  expect(swept).toBeGreaterThan(5);
});

test.each([
  "--board 7x6 --fleet 3,2,2,1,1 --land C3",
  "--board 6x7 --fleet 5,4,3,2,1",
  "--board 12x6 --fleet 2,2,2,2,2",
  "--board 8x6 --fleet 4,2,1,1,1",
  "--board 6x8 --fleet 3,1,1,1,1",
  "--board 7x6 --fleet 1,1,1,1,1",
])("counting by rows agrees with the search all through a game (%s)", (args) => {
  for (const [spacing, reveal] of [
    ["touch", "sunk"],
    ["apart", "hit"],
  ]) {
    const rules = { ...positionFrom(args).rules, spacing, reveal };
    const [squares] = fc.sample(fc.shuffledSubarray(waterOn(rules), { minLength: 40 }), {
      numRuns: 1,
      seed: 1,
    });
    const shots = chartOf(randomFleet(seeded(1), rules), squares, rules);
    for (let fired = 4; fired <= shots.length; fired += 4) {
      const position = positionOf(shots.slice(0, fired), rules);
      expect(countByRows(position, spacing)).toEqual(count(position, spacing));
    }
  }
});

test("a sample follows the weights of placements and of touching", () => {
  const { shots, rules } = positionFrom("--board 6x6 --fleet 3,2,2,1 C3=hit D5=miss");
  const position = positionOf(shots, rules);
  const weighting = { weights: position.tables.boxes.map(({ left }) => 1 + left), touching: 0.3 };
  const asOdds = ({ total, byPlacement }) => ({
    fleets: total,
    onSquare: sumBySquare(position.tables, byPlacement),
  });
  expectClose(
    asOdds(sample(position, { ...weighting, budget: 5000, random: seeded(0) })),
    asOdds(search(position, { ...weighting, mostFree: 1, finish: independently })),
  );
});

test("the Admiral's estimate stays within three points of the exact chance", () => {
  for (let seed = 0; seed < 12; seed++) {
    const shots = hunt(BOTS.captain, randomFleet(seeded(seed), CLASSIC), seeded(seed)).slice(
      0,
      10 + 2 * seed,
    );
    const position = positionOf(shots, CLASSIC);
    const plain = { weights: new Float64Array(position.tables.placements.length).fill(1), touching: 1 };
    const { hit, unhit } = estimate(position, plain, seeded(0));
    const onSquare = sumBySquare(
      position.tables,
      hit.map((chance, placement) => chance + unhit[placement]),
    );
    expect(errorsOf({ fleets: 1, onSquare }, oddsOf(shots, CLASSIC)).square).toBeLessThan(3);
  }
});

test("battleship odds prints a table, or JSON, and names a bad shot", () => {
  const { shots, fleets, onSquare } = POSITIONS.at(-1);
  expect(JSON.parse(run(["odds", "--json", "--spacing", "apart", ...shots.split(" ")]).stdout)).toEqual({
    fleets,
    onSquare,
    exact: true,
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
