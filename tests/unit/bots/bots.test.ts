import { describe, expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import { columnOf, randomFleet, rowOf, seeded, shipsAfloat, sunkShips } from "../../../src/engine";
import { chart, chartOf, fleet, hunt, shotBy } from "../../support/fixtures";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe.each(["cadet", "lieutenant", "captain"])("the %s", (name) => {
  test("never repeats a square or stalls in 1,000 games", () => {
    for (const seed of seeds(1000)) {
      const shots = hunt(BOTS[name], randomFleet(seeded(seed), "touch"), seeded(seed + 5000));
      expect(shipsAfloat(shots)).toEqual([]);
      expect(new Set(shots.map((shot) => shot.square)).size).toBe(shots.length);
    }
  });
});

describe.each(Object.keys(BOTS).filter((name) => name !== "cadet"))("the %s", (name) => {
  test("follows two hits in line", () => {
    for (const seed of seeds(10)) {
      expect(["C5", "F5"]).toContain(shotBy(BOTS[name], chart("D5=hit E5=hit"), seeded(seed)));
      expect(shotBy(BOTS[name], chart("D5=hit E5=hit F5=miss"), seeded(seed))).toBe("C5");
    }
  });

  test("finishes both of two ships side by side before it wanders off", () => {
    const ships = fleet(`
      A A A A A . . . . D
      . . . . . . . . . D
      . . . . . . . . . .
      . . . . . . . . . .
      . . . C C C . . . .
      . . . S S S . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      B B B B . . . . . .`);
    for (const seed of seeds(10)) {
      const shots = hunt(BOTS[name], ships, seeded(seed), chartOf(ships, ["E5", "E6"]));
      expect(sunkShips(shots.slice(0, 16)).slice(0, 2).toSorted()).toEqual(["cruiser", "submarine"]);
    }
  });
});

test("the Captain searches one checkerboard, and widens it once the Destroyer is sunk", () => {
  const colours = (start, stride) => {
    const shots = [...start];
    for (const seed of seeds(12))
      shots.push({ square: shotBy(BOTS.captain, shots, seeded(seed)), answer: { kind: "miss" } });
    return new Set(shots.slice(start.length).map(({ square }) => (columnOf(square) + rowOf(square)) % stride))
      .size;
  };
  expect(colours([], 2)).toBe(1);
  expect(colours(chart("A1=hit B1=destroyer"), 3)).toBe(1);
});
