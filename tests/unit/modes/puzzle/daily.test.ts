import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dailyPuzzle, startingMarks, writePuzzle } from "../../../../src/modes/puzzle/rules";
import { deduceAll } from "../../../../src/modes/puzzle/rules/deduce";
import { GRADES } from "../../../../src/modes/puzzle/rules/reasons";
import { search } from "../../../../src/modes/puzzle/rules/search";
import { addDays, isDate, localDate } from "../../../../src/platform/date";

const { samples } = JSON.parse(readFileSync("tests/data/stored/daily-puzzles-v1.json", "utf8"));

test.each(Object.entries(samples))(
  "the puzzle of %s is as it always was, with one solution",
  (date, frozen) => {
    const { puzzle, grade, solution } = dailyPuzzle(date);
    expect({ grade, puzzle: writePuzzle(puzzle).split("\n") }).toEqual(frozen);
    expect(search(puzzle, startingMarks(puzzle))).toEqual({ count: 1, isComplete: true, first: solution });
    expect(GRADES.find((each) => deduceAll(puzzle, each).isSolved)).toBe(grade);
  },
);

test("only a day of the calendar has a puzzle", () => {
  expect(["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-5", ""].filter(isDate)).toEqual(["2028-02-29"]);
  expect(() => dailyPuzzle("2027-02-29")).toThrow(RangeError);
});

test("days follow the device's calendar", () => {
  expect(localDate(new Date(2027, 0, 5, 0, 1))).toBe("2027-01-05");
  expect(localDate(new Date(2027, 0, 5, 23, 59))).toBe("2027-01-05");
  expect(addDays("2028-03-01", -1)).toBe("2028-02-29");
});
