import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CLASSIC,
  insist,
  place,
  placementsOn,
  randomFleet,
  rotate,
  seeded,
  squaresOf,
  validate,
} from "../../../src/engine";
import { draft, STACKED, shipSquares } from "../../support/fixtures";

test("B3 is second from the left and third from the top", () => {
  expect(draft(". .\n. .\n. D\n. D")).toEqual({ destroyer: { from: "B3", direction: "down" } });
  expect(squaresOf("cruiser", { from: "B3", direction: "across" })).toEqual(["B3", "C3", "D3"]);
});

test("a ship may not leave the grid or wrap round it", () => {
  expect(place({}, "carrier", { from: "G1", direction: "across" }, CLASSIC).refusal).toEqual({
    reason: "offGrid",
    ship: "carrier",
  });
  expect(place({}, "destroyer", { from: "A10", direction: "down" }, CLASSIC).refusal.reason).toBe("offGrid");
  expect(place({}, "carrier", { from: "F10", direction: "across" }, CLASSIC).ok).toBe(true);
});

test("ships may touch but not overlap, and a ship is never in its own way", () => {
  const ships = draft("C C C");
  expect(place(ships, "destroyer", { from: "A2", direction: "across" }, CLASSIC).ok).toBe(true);
  expect(place(ships, "cruiser", { from: "B1", direction: "across" }, CLASSIC).ok).toBe(true);
  expect(place(ships, "destroyer", { from: "C1", direction: "down" }, CLASSIC).refusal).toEqual({
    reason: "overlap",
    ship: "destroyer",
    other: "cruiser",
  });
});

test("only a whole, legal draft becomes a fleet", () => {
  expect(validate(draft("A A A A A\nB B B B"), CLASSIC).refusal.ships).toEqual([
    "cruiser",
    "submarine",
    "destroyer",
  ]);
  expect(validate({ ...STACKED, destroyer: { from: "A1", direction: "down" } }, CLASSIC).refusal.reason).toBe(
    "overlap",
  );
  expect(
    validate({ ...STACKED, destroyer: { from: "J1", direction: "across" } }, CLASSIC).refusal.reason,
  ).toBe("offGrid");
});

test("a ship turns about the square pointed at, and shifts to fit at the edge", () => {
  const turned = (from, about) =>
    insist(rotate({ carrier: { from, direction: "across" } }, "carrier", CLASSIC, about)).carrier;
  expect(turned("C5", "E5")).toEqual({ from: "E3", direction: "down" });
  expect(turned("A10", "A10")).toEqual({ from: "A6", direction: "down" });
});

test("a ship that is boxed in says so", () => {
  const ships = draft("D D\nC C C");
  expect(rotate(ships, "destroyer", CLASSIC).refusal).toEqual({ reason: "noRoomToTurn", ship: "destroyer" });
});

test("turning keeps a fleet legal and leaves the original alone", () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...CLASSIC.fleet), (seed, ship) => {
      const fleet = Object.freeze(randomFleet(seeded(seed), CLASSIC));
      const turned = rotate(fleet, ship, CLASSIC);
      fc.pre(turned.ok);
      expect(validate(turned.value, CLASSIC).ok).toBe(true);
      expect(turned.value[ship].direction).not.toBe(fleet[ship].direction);
    }),
  );
});

test("a random fleet is five ships on 17 squares", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => new Set(shipSquares(randomFleet(seeded(seed), CLASSIC))).size === 17),
  );
});

test("a clash redraws the whole fleet", () => {
  const at = (ship, from) =>
    (placementsOn(CLASSIC)[ship].findIndex((m) => m.from === from && m.direction === "across") + 0.5) /
    placementsOn(CLASSIC)[ship].length;
  const clash = ["A6", "A7", "A8", "A9", "A9"].map((from, i) => at(CLASSIC.fleet[i], from));
  const draws = [...clash, ...CLASSIC.fleet.map((ship) => at(ship, STACKED[ship].from))];
  expect(randomFleet(() => draws.shift(), CLASSIC)).toEqual(STACKED);
});

test("random fleets cover the corners and the centre as often as all fleets do", () => {
  const random = seeded(5);
  const squares = Array.from({ length: 30_000 }, () => shipSquares(randomFleet(random, CLASSIC))).flat();
  const share = (...names) => squares.filter((square) => names.includes(square)).length / 120_000;
  expect(share("A1", "J1", "A10", "J10")).toBeCloseTo(2407483864 / 30093975536, 2);
  expect(share("E5", "F5", "E6", "F6")).toBeCloseTo(6428054040 / 30093975536, 2);
});
