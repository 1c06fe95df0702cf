import { describe, expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import { CLASSIC, presetRules, reachOf, seeded, soundingOf, WEAPONS } from "../../../src/engine";
import { playMatch } from "../../bench/match";
import { chart } from "../../support/fixtures";

const ARSENAL = { turn: "again", arms: "arsenal" };
const SEEDS = [0, 1, 2, 3, 4];

const ping = (centre, count) =>
  soundingOf(centre, reachOf({ weapon: "sonar", square: centre }, [], CLASSIC), count);
const holding = (charges, ready, weapons = WEAPONS) => ({ weapons, ready, charges });

const attackBy = (name, sight, seed) =>
  BOTS[name].attack(
    { chart: [], rules: CLASSIC, shots: 1, memory: [], arsenal: holding(0, []), ...sight },
    seeded(seed),
  );

describe.each(Object.keys(BOTS))("the %s", (name) => {
  test.each(["quick", "islands", "sea-battle"])(
    "uses weapons, and only legally, on the %s board",
    (preset) => {
      const match = playMatch({ ...CLASSIC, ...presetRules(preset), ...ARSENAL }, [name, name], 1, 0);
      expect(match.weaponUses.length).toBeGreaterThan(0);
    },
  );

  test("fires into a sounding that holds ships, but not where another found none", () => {
    const soundings = [ping("B2", 3), ping("D2", 0)];
    for (const seed of SEEDS) expect(attackBy(name, { soundings }, seed)[0]).toMatch(/^[AB][123]$/);
  });

  test("fires as it always has when the game has no weapons", () => {
    const sight = {
      chart: chart("E5=miss"),
      rules: CLASSIC,
      shots: 1,
      memory: [],
      arsenal: holding(0, [], []),
    };
    for (const seed of SEEDS)
      expect(attackBy(name, sight, seed)).toEqual(BOTS[name].aim(sight, seeded(seed)));
  });
});

test.each(["lieutenant", "captain"])("the %s finishes a wounded ship with shells", (name) => {
  const sight = { chart: chart("D5=hit E5=hit F5=miss"), arsenal: holding(6, WEAPONS) };
  for (const seed of SEEDS) expect(attackBy(name, sight, seed)).toEqual(["C5"]);
});

test.each(["captain", "admiral"])("the %s saves for a torpedo when only one long lane is left", (name) => {
  const rules = { ...CLASSIC, fleet: ["destroyer"] };
  const lane = [..."ABCDEFGHIJ"].flatMap((column) =>
    [1, 2, 3, 4, 6, 7, 8, 9, 10].map((row) => `${column}${row}=miss`),
  );
  const sight = { rules, chart: chart(lane.join(" ")) };
  expect(attackBy(name, { ...sight, arsenal: holding(3, ["sonar", "strike"]) }, 0)).toHaveLength(1);
  expect(attackBy(name, { ...sight, arsenal: holding(4, WEAPONS) }, 0)).toMatchObject({
    weapon: "torpedo",
    line: 4,
  });
});

test("a benchmark's match keeps to a mission's fleets, charges and weapons", () => {
  const mission = { goal: {}, charges: [6, 0], weapons: ["torpedo"] };
  const match = playMatch(
    { ...CLASSIC, ...ARSENAL, secondFleet: ["destroyer"], mission },
    ["captain", "cadet"],
    1,
    0,
  );
  expect(match.moves[0]).toMatchObject({ launch: { weapon: "torpedo" } });
  expect(match.charts[0].filter(({ answer }) => answer.kind !== "miss")).toHaveLength(2);
});

test("the Captain goes on using weapons when it is not clear which hit belongs to which wreck", () => {
  const rules = { ...CLASSIC, fleet: ["cruiser", "destroyer", "destroyer"] };
  const sight = { rules, chart: chart("A1=hit B2=hit B1=destroyer A2=destroyer") };
  expect(attackBy("captain", { ...sight, arsenal: holding(6, WEAPONS) }, 0)).toHaveProperty("weapon");
});
