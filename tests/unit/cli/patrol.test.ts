import { expect, test } from "vitest";
import { shipsIn, waterOn } from "../../../src/engine";
import { coursesTo, firstCourse, fleetFor, MINE, TUNING } from "../../../src/modes/patrol/rules";
import { run } from "../../support/command";

const setup = { seed: 7, grade: 1, tuning: TUNING };
const shipsOf = (course) => shipsIn(fleetFor(setup, course)).filter(({ ship }) => ship !== MINE);
const plots = (course) =>
  shipsOf(course).map(({ ship, from, direction }) => `plot ${ship} ${from} ${direction}`);
const sail = (lines, ...flags) => run(["patrol", "--seed", "7", ...flags], lines.join("\n"));

test("a whole patrol is played through a pipe", () => {
  const onward = [2, 3, 4, 5, 6, 7, 8, 9].flatMap((sea) => [
    sea <= 6 ? "take 1" : "skip",
    "sail 1",
    ...plots(coursesTo(setup, sea)[0]),
  ]);
  const { stdout, status } = sail([...plots(firstCourse(setup)), "status", ...onward, "status", "rematch"]);
  expect(status).toBe(0);
  expect(stdout.match(/^Sea \d cleared\.$/gm)).toHaveLength(9);
  expect(stdout).toMatch(/^You plot the Cruiser at \w\d (across|down): right\. Cruiser sunk\.$/m);
  expect(stdout).toMatch(/^On offer:\n1\. .+\n2\. .+\n3\. .+\nCourses to sea 2, .+\n1\. .+\n2\. .+$/m);
  expect(stdout).toMatch(
    /^Patrol complete\. Score [\d,]+\.\nSea 9 of 9\. 10x10\. Hull \d+ of \d+\. Score [\d,]+\.$/m,
  );
  expect(stdout).toMatch(/\nSea 1 of 9\. 7x7\. Hull (\d+) of \1\. Score 0\.\n$/);
});

test("misses end a patrol, and other games are not started from it", () => {
  const course = firstCourse(setup);
  const water = waterOn(course.variant).filter(
    (square) => !shipsOf(course).some(({ squares }) => squares.includes(square)),
  );
  const { stdout } = sail(["play captain", ...water.flatMap((square) => [square, square])], "--grade", "6");
  expect(stdout).toContain("That is not a command of a patrol.");
  expect(stdout).toMatch(/^You fire at \w\d: miss\. Echo \d+\.$/m);
  expect(stdout.match(/^Patrol over in sea 1\. Score 0\.$/gm)).toHaveLength(1);
});

test("a date gives the same patrol every time", () => {
  const play = () => run(["patrol", "--date", "2026-01-05"], "A1\nD4\nG7\nresign\ndraw board").stdout;
  expect(play()).toContain("Patrol over in sea 1.");
  expect(play()).toBe(play());
});

test.each(["--grade 7", "--grade 1.5", "--seed x", "--date 2027-02-30", "--date 2027-01-05 --grade 2"])(
  "patrol %s is a usage error",
  (flags) => expect(run(["patrol", ...flags.split(" ")])).toMatchObject({ status: 2, stdout: "" }),
);
