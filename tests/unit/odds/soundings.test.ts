import { expect, test } from "vitest";
import {
  CLASSIC,
  chanceAt,
  countOn,
  pick,
  randomFleet,
  reachOf,
  seeded,
  settleClues,
  soundingOf,
  waterOn,
} from "../../../src/engine";
import { oddsOf } from "../../../src/odds";
import { positionOf } from "../../../src/odds/position";
import { applyClues } from "../../../src/odds/quotas";
import { sampledOdds } from "../../../src/odds/sampled";
import { chart, chartOf } from "../../support/fixtures";
import { bruteForce } from "./bruteForce";
import { errorsOf, positionFrom } from "./variants";

const around = (centre, shots = [], rules = CLASSIC) =>
  reachOf({ weapon: "sonar", square: centre }, shots, rules);
const sounding = (centre, count) => soundingOf(centre, around(centre), count);

test.each([
  "--board 6x6 --fleet 4,3,2",
  "--board 7x6 --fleet 3,3,2 --spacing apart",
  "--board 6x6 --fleet 2,2,2 --land C3,D4",
  "--board 6x6 --fleet 4,1,1",
])("counting and sampling agree with brute force, with shots before and after the pings (%s)", (args) => {
  const { rules } = positionFrom(args);
  for (let seed = 0; seed < 4; seed++) {
    const random = seeded(seed);
    const fleet = randomFleet(random, rules);
    const fired = waterOn(rules).filter(() => random() < 0.15 + 0.05 * seed);
    const shots = chartOf(fleet, fired, rules);
    const soundings = [0, 2, 4].map((after) => {
      const centre = pick(waterOn(rules), random);
      const squares = around(centre, shots.slice(0, after), rules);
      return soundingOf(centre, squares, countOn(fleet, squares));
    });
    const truth = bruteForce(shots, rules, soundings);
    expect(oddsOf(shots, rules, soundings)).toEqual(truth);

    const settled = settleClues(shots, soundings, rules);
    const { position, quotas } = applyClues(positionOf(settled.chart, rules), settled.clues);
    const { square, total } = errorsOf(sampledOdds(position, rules.spacing, random, quotas), truth);
    expect(square).toBeLessThan(3);
    expect(total).toBeLessThan(5);
  }
});

test("on an open board the odds are labelled as sampled, and add up to each sounding's count", () => {
  const soundings = [sounding("C3", 4), sounding("D4", 2), sounding("H8", 1), sounding("B9", 0)];
  const odds = oddsOf([], CLASSIC, soundings);
  expect(odds.exact).toBe(false);
  for (const { squares, count } of soundings)
    expect(squares.reduce((sum, square) => sum + chanceAt(odds, square, CLASSIC), 0)).toBeCloseTo(count, 3);
});

test("a sounding whose ships have all been hit is only so many misses", () => {
  const shots = chart("A1=hit");
  expect(oddsOf(chart("B1=hit A1=destroyer"), CLASSIC, [sounding("A1", 2)])).toEqual(
    oddsOf(chart("B1=hit A1=destroyer A2=miss B2=miss"), CLASSIC),
  );
  expect(oddsOf(shots, CLASSIC, [sounding("A1", 0)])).toMatchObject({ fleets: 0, exact: true });
});
