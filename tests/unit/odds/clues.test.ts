import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  countOn,
  isPossible,
  pick,
  randomFleet,
  seeded,
  settleClues,
  shipsIn,
  waterOn,
} from "../../../src/engine";
import { oddsOf } from "../../../src/odds";
import { count } from "../../../src/odds/count";
import { positionOf } from "../../../src/odds/position";
import { applyClues } from "../../../src/odds/quotas";
import { sampledOdds } from "../../../src/odds/sampled";
import { chartOf } from "../../support/fixtures";
import { bruteForce } from "./bruteForce";
import { errorsOf, positionFrom } from "./variants";

test.each(JSON.parse(readFileSync("tests/data/echo.json", "utf8")))("$args", ({ args, fleets, onSquare }) => {
  const { shots, rules } = positionFrom(args);
  expect(oddsOf(shots, rules)).toEqual({ fleets, onSquare, exact: true });
  expect(isPossible(shots, rules)).toBe(true);
});

function applied(shots, rules, clues = []) {
  const settled = settleClues(shots, clues, rules);
  return applyClues(positionOf(settled.chart, rules), settled.clues);
}

/** A clue of any kind, which is nearly always true of `fleet`. */
function clueAbout(fleet, rules, random) {
  const squares = waterOn(rules).filter(() => random() < 0.2);
  const ships = random() < 0.5 ? [pick(rules.fleet, random), pick(rules.fleet, random)] : undefined;
  const ofEach = random() < 0.3;
  const named = shipsIn(fleet).filter(({ ship }) => !ships || ships.includes(ship));
  const each = named.map((ship) => ship.squares.filter((square) => squares.includes(square)).length);
  const counts = ofEach ? each : [ships ? each.reduce((a, b) => a + b) : countOn(fleet, squares)];
  const least = Math.max(0, Math.min(...counts) - pick([0, 0, 0, 0, 1, 1, 2, -1], random));
  const most = Math.max(...counts) + pick([0, 0, 1, 99], random);
  return { squares, least, most, ...(ships && { ships }), ...(ofEach && { ofEach }) };
}

test.each([
  ["--board 6x6 --fleet 4,3,2"],
  ["--board 7x6 --fleet 3,3,2 --spacing apart"],
  ["--board 6x6 --fleet 2,2,2 --land C3,D4"],
  ["--board 6x6 --fleet 3,2,1,1 --spacing apart --land B2"],
  ["--board 6x6 --fleet 4,3,3,2,2"],
  ["--board 6x6", ["cruiser", "submarine", "destroyer"]],
  ["--board 6x6", ["battleship", "cruiser", "submarine", "destroyer"]],
])(
  "counting and sampling agree with brute force, for echoes and every kind of clue (%s %s)",
  (args, ships) => {
    let compared = 0;
    for (let seed = 0; compared < 16; seed++) {
      const random = seeded(seed);
      const base = positionFrom(args).rules;
      const rules = {
        ...base,
        fleet: ships ?? base.fleet,
        miss: seed % 3 ? "echo" : "plain",
        reveal: pick(["sunk", "hit"], random),
      };
      const fleet = randomFleet(random, rules);
      const fired = Array.from({ length: pick([1, 3, 6, 12, 24], random) }, () =>
        pick(waterOn(rules), random),
      );
      const shots = chartOf(fleet, [...new Set(fired)], rules);
      const clues = Array.from({ length: seed % 4 }, () => clueAbout(fleet, rules, random));
      const truth = bruteForce(shots, rules, clues);
      if (!truth) continue;
      compared++;
      expect(oddsOf(shots, rules, clues), `seed ${seed}`).toEqual(truth);
      if (truth.fleets === 0) continue;
      const { position, quotas } = applied(shots, rules, clues);
      const { square, total } = errorsOf(sampledOdds(position, rules.spacing, random, quotas), truth);
      expect(square, `seed ${seed}`).toBeLessThan(3);
      expect(total, `seed ${seed}`).toBeLessThan(5);
    }
  },
);

test("the classic board's first echo is counted, as the search would count it", () => {
  const { shots, rules } = positionFrom("--miss echo E5=miss:3");
  const { position, quotas } = applied(shots, rules);
  const { total, onSquare } = count(position, rules.spacing, undefined, quotas);
  expect(oddsOf(shots, rules)).toEqual({ fleets: total, onSquare, exact: true });
});

test("past the budget echoes are sampled, and the samples centre on the count", () => {
  const { shots, rules } = positionFrom("--miss echo C3=miss:2 H8=miss:2 C8=miss:1 H3=miss:2");
  const { position, quotas } = applied(shots, rules);
  const { total, onSquare } = count(position, rules.spacing, undefined, quotas);
  const odds = oddsOf(shots, rules);
  expect(odds.exact).toBe(false);
  expect(errorsOf(odds, { fleets: total, onSquare }).square).toBeLessThan(3);
  const samples = Array.from(
    { length: 8 },
    (_, seed) => sampledOdds(position, rules.spacing, seeded(seed), quotas).fleets,
  );
  expect(samples.reduce((a, b) => a + b) / samples.length / total).toBeCloseTo(1, 1.7);
});
