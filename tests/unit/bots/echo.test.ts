import { describe, expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import { oddsInHindsight } from "../../../src/bots/hindsight";
import { sightOf } from "../../../src/bots/userBot";
import { hitChances, withClue } from "../../../src/bots/weapons/forecast";
import {
  CLASSIC,
  chanceAt,
  echoesIn,
  fleetOf,
  isHit,
  PRESETS,
  presetRules,
  randomFleet,
  seeded,
  shipsAfloat,
  stepsBetween,
  variantIn,
  waterHeard,
} from "../../../src/engine";
import { playMatch } from "../../bench/match";
import { hunt, shotBy } from "../../support/fixtures";

const ECHO = { ...CLASSIC, miss: "echo" };
const QUICK = { ...ECHO, ...presetRules("quick") };
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const miss = (square, echo) => ({ square, answer: { kind: "miss", echo } });

describe.each(Object.keys(BOTS))("under the echo rule, the %s", (name) => {
  test.each([
    ...PRESETS.map((preset) => [preset, presetRules(preset)]),
    ["a lone Gunboat", { columns: 6, rows: 6, fleet: fleetOf([1]) }],
    ["a full board", { columns: 6, rows: 6, fleet: fleetOf(Array(12).fill(3)) }],
    ["named hits", { columns: 12, rows: 7, land: ["C3"], fleet: fleetOf([4, 4, 2, 2, 1]), reveal: "hit" }],
  ])("sinks a fleet for %s, and never fires at cleared water", (_, variant) => {
    const rules = { ...ECHO, ...variant };
    const shots = hunt(BOTS[name], randomFleet(seeded(1), rules), seeded(2), [], rules);
    expect(shipsAfloat(shots, rules)).toEqual([]);
    shots.forEach(({ square }, i) => {
      expect(waterHeard(echoesIn(shots.slice(0, i), rules))).not.toContain(square);
    });
  });

  test.each([
    { turn: "salvo" },
    { turn: "salvo", spacing: "apart" },
    { turn: "again" },
    { turn: "again", arms: "arsenal" },
  ])("plays %o to the end with legal moves", (house) => {
    const matches = seeds(2).map((seed) => playMatch({ ...QUICK, ...house }, [name, name], seed, 0));
    for (const { charts } of matches)
      expect(charts.map((chart) => shipsAfloat(chart, QUICK))).toContainEqual([]);
    expect(matches.some(({ weaponUses }) => weaponUses.length > 0)).toBe("arms" in house);
  });
});

test("each rank needs fewer shots than the one below it", () => {
  const totals = Object.values(BOTS).map(
    (bot) =>
      seeds(12).flatMap((seed) => hunt(bot, randomFleet(seeded(seed), ECHO), seeded(seed + 99), [], ECHO))
        .length,
  );
  for (let rank = 1; rank < totals.length; rank++) expect(totals[rank]).toBeLessThan(totals[rank - 1]);
});

test("the Lieutenant fires on the latest diamond, and the Captain where two meet", () => {
  const chart = [miss("A1", 4), miss("G1", 4)];
  for (const seed of seeds(10)) {
    expect(stepsBetween("G1", shotBy(BOTS.lieutenant, chart, seeded(seed), ECHO))).toBe(4);
    expect(shotBy(BOTS.captain, chart, seeded(seed), ECHO)).toBe("D2");
  }
});

test("a diamond may hold more than one square of a ship", () => {
  const place = (...squares) => ({ ship: "destroyer", squares, isWounded: false, chance: 1 / 3 });
  const forecast = [[place("A1", "A2"), place("B1", "C1"), place("E1", "E2")]];
  const chanceOn = hitChances(withClue(forecast, { squares: ["A1", "A2", "B1"], least: 1, most: 3 }));
  expect(["A1", "C1", "E1"].map((square) => chanceOn(square).toFixed(2))).toEqual(["0.50", "0.50", "0.00"]);
});

test("a user's bot is told each echo", () => {
  expect(sightOf([miss("A1", 4)], ECHO, seeded(0)).shots[0].answer.echo).toBe(4);
});

describe("against a player who always hides in the same place", () => {
  const fleet = randomFleet(seeded(3), ECHO);
  const memory = Array(6).fill({ fleet, variant: variantIn(ECHO), spacing: "touch" });

  test("the Admiral hardly misses", () => {
    const admiral = { aim: (sight, random) => BOTS.admiral.aim({ ...sight, memory }, random) };
    expect(hunt(admiral, fleet, seeded(0), [], ECHO).filter((shot) => !isHit(shot)).length).toBeLessThan(3);
  });

  test.each([[[]], [memory]])(
    "the odds in hindsight put a ship on the diamond, and none within it",
    (known) => {
      const odds = oddsInHindsight({ chart: [miss("A1", 2)], soundings: [], rules: ECHO, memory: known });
      const sumOn = (...squares) => squares.reduce((sum, square) => sum + chanceAt(odds, square, ECHO), 0);
      expect(sumOn("A2", "B1")).toBe(0);
      expect(sumOn("A3", "B2", "C1")).toBeGreaterThan(0.999);
    },
  );
});
