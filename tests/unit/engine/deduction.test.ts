import fc from "fast-check";
import { expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import { CLASSIC, isPossible, randomFleet, seeded, wrecks } from "../../../src/engine";
import { chart, hunt } from "../../support/fixtures";

test("a lone wreck is pinned down at once", () => {
  expect(wrecks(chart("C5=hit D5=destroyer"), CLASSIC)).toEqual({
    destroyer: { from: "C5", direction: "across" },
  });
});

test("a wreck between two hits stays in doubt until later answers settle it", () => {
  const doubtful = "C5=hit E5=hit D5=destroyer";
  expect(wrecks(chart(doubtful), CLASSIC)).toEqual({});
  expect(wrecks(chart(`${doubtful} B5=miss C4=miss C6=miss`), CLASSIC).destroyer.from).toBe("C5");
  expect(wrecks(chart(`${doubtful} C4=hit C3=cruiser`), CLASSIC)).toEqual({
    cruiser: { from: "C3", direction: "down" },
    destroyer: { from: "D5", direction: "across" },
  });
});

test("a hit made after a sinking is no part of that wreck", () => {
  expect(wrecks(chart("C5=hit D5=destroyer E5=hit"), CLASSIC).destroyer.from).toBe("C5");
});

test.each(["A1=hit B1=miss A2=miss", "F6=destroyer", "A1=hit B1=hit C1=miss A2=miss B2=miss"])(
  "no fleet gives %s",
  (text) => expect(isPossible(chart(text), CLASSIC)).toBe(false),
);

test("true answers are always possible, and a wreck is never drawn in the wrong place", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(100), (seed, length) => {
      const fleet = randomFleet(seeded(seed), CLASSIC);
      const shots = hunt(BOTS.cadet, fleet, seeded(seed + 1)).slice(0, length);
      expect(isPossible(shots, CLASSIC)).toBe(true);
      expect(fleet).toMatchObject(wrecks(shots, CLASSIC));
    }),
  );
});
