import { expect, test } from "vitest";
import { run } from "../../support/command";

test("play takes a variant, and refuses land and squares off its board", () => {
  const { stdout } = run(["play", "--variant", "quick", "--land", "c3"], "random\nready\nC3\nH1\nboard\n");
  expect(stdout).toContain("Variant: Custom (7×7, ships of 4 3 2, land at C3).");
  expect(stdout).toContain("C3 is land.");
  expect(stdout).toContain("columns run from A to G");
  expect(stdout).toMatch(/^ 3 .* 3 \. \. \^ \. \. \. \.$/m);
});

test("a fleet that can't fit is a usage error, with the reason", () => {
  const { stderr, status } = run(["watch", "--variant", "german", "--board", "6x6"]);
  expect([stderr, status]).toEqual([expect.stringContaining("fit"), 2]);
});

test("odds count a named hit on any board", () => {
  const { stdout } = run(["odds", "--json", "--board", "7x6", "--fleet", "1,2", "A1=hit:destroyer"]);
  const { fleets, onSquare, exact } = JSON.parse(stdout);
  // The Destroyer lies in one of two ways, and the Gunboat on any of the other 40 squares.
  expect([fleets, onSquare.length, onSquare[0], exact]).toEqual([80, 42, 80, true]);
});

test("assist plays the fleet that it is given", () => {
  const { stdout } = run(["assist", "--fleet", "1,1", "--prior", "uniform"], "hit carrier\nsunk\ngunboat\n");
  expect(stdout).toContain("This fleet has no Carrier.");
  expect(stdout).toContain("Sunk in 2 shots.");
});
