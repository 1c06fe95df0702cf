import { expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import { CLASSIC, fleetOf, randomFleet, seeded, shipsIn } from "../../../src/engine";
import { oddsOf } from "../../../src/odds";
import { fleetsIn } from "../../../src/odds/fleets";
import { positionOf } from "../../../src/odds/position";
import { playMatch } from "../../bench/match";

const rulesOf = (columns, rows, lengths, spacing = "apart") => ({
  ...CLASSIC,
  columns,
  rows,
  fleet: fleetOf([...lengths].map(Number)),
  spacing,
});
const FEW = rulesOf(11, 10, "555555444444");
const SOME = rulesOf(10, 9, "555554332222");
const PACKED = rulesOf(7, 7, "555544443332", "touch");

const layoutsBy = (hide, rules, seeds) =>
  new Set(
    Array.from({ length: seeds }, (_, seed) =>
      shipsIn(hide(seeded(seed), rules))
        .map(({ squares }) => squares.join())
        .toSorted()
        .join(" "),
    ),
  ).size;

test.each([
  [208, FEW],
  [6198, SOME],
])("the odds count all %i fleets of a tight board", (fleets, rules) => {
  expect(oddsOf([], rules)).toMatchObject({ fleets, exact: true });
});

test("Random and the Admiral draw from all the fleets of a tight board", () => {
  // Fair draws give 79 different fleets of the 208, give or take 3.
  expect(layoutsBy(randomFleet, FEW, 100)).toBeGreaterThan(68);
  expect(layoutsBy(randomFleet, SOME, 40)).toBeGreaterThan(37);
  expect(layoutsBy(BOTS.admiral.hide, FEW, 40)).toBeGreaterThan(25);
});

test("a tight board with too many states to count still has many fleets", () => {
  expect(layoutsBy(randomFleet, PACKED, 10)).toBe(10);
  expect(layoutsBy(randomFleet, rulesOf(11, 11, "555555554444"), 10)).toBeGreaterThan(7);
});

test("a way of hiding holds on a tight board", () => {
  const across = (appeal) =>
    Array.from({ length: 20 }, (_, seed) => shipsIn(randomFleet(seeded(seed), SOME, appeal)))
      .flat()
      .filter(({ direction }) => direction === "across").length;
  expect(across(({ direction }) => (direction === "across" ? 1 : 0.1))).toBeGreaterThan(
    across(({ direction }) => (direction === "across" ? 0.1 : 1)) + 40,
  );
});

test("listing fleets gives up when its budget runs out", () => {
  expect(fleetsIn(positionOf([], PACKED), "touch", { steps: 10_000 })).toBeUndefined();
  expect(fleetsIn(positionOf([], rulesOf(6, 6, "5")), "touch", { steps: 10_000 })).toHaveLength(24);
});

test("the Admiral finishes a game on a board with one square of water", () => {
  expect(playMatch(PACKED, ["admiral", "cadet"], 5, 0).result).toBeDefined();
});
