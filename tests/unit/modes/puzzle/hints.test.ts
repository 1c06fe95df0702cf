import fc from "fast-check";
import { expect, test } from "vitest";
import { deductionText } from "../../../../src/modes/puzzle/hintText";
import { dailyPuzzle, inspect, nextDeduction, startingMarks } from "../../../../src/modes/puzzle/rules";
import { GRADE_OF } from "../../../../src/modes/puzzle/rules/reasons";
import "../../../support/properties";
import { afterDeduction, marksOf, puzzleOf } from "../../../support/puzzles";

// Between them, these need every kind of deduction.
const DAYS = ["2026-12-21", "2026-12-27", "2027-01-01", "2027-01-09", "2027-01-21"].map(dailyPuzzle);

test("following the hints solves a puzzle, and every kind has a sentence", () => {
  const kinds = new Set();
  for (const { puzzle, solution } of DAYS) {
    let marks = startingMarks(puzzle);
    for (let hint = nextDeduction(puzzle, marks); hint; hint = nextDeduction(puzzle, marks)) {
      kinds.add(hint.reason.kind);
      expect(deductionText(hint)).toMatch(/^[A-Z][^.]+\.$/);
      marks = afterDeduction(puzzle, marks, hint);
      expect(marks.filter((mark, cell) => mark !== "unknown" && mark !== solution[cell])).toEqual([]);
    }
    expect(inspect(puzzle, marks).isSolved).toBe(true);
  }
  expect([...kinds].sort()).toEqual(Object.keys(GRADE_OF).sort());
});

test("whatever right marks a player has made, there is a hint, and it is right", () => {
  const cells = fc.array(fc.nat(99), { maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...DAYS), cells, ({ puzzle, solution }, known) => {
      const marks = startingMarks(puzzle).map((mark, cell) => (known.includes(cell) ? solution[cell] : mark));
      const hint = nextDeduction(puzzle, marks);
      expect(afterDeduction(puzzle, marks, hint)).not.toEqual(marks);
      expect(afterDeduction(puzzle, solution, hint)).toEqual(solution);
    }),
  );
});

const SMALL = puzzleOf("fleet 2,1", "<.. 2", "... 0", "... 1", "1 1 1");

test.each([
  [
    ["#..", "...", "..."],
    "A1 is the left end of a ship, so the ship carries on into B1, and the other squares around A1 are water.",
  ],
  [["##.", "~~.", "..."], "Row 1 already has its two ship squares, so the rest of it is water."],
  [["##~", "~~~", "~~."], "Row 3 still needs one ship square and has only one open, so C3 is a ship square."],
  [["#..", "...", "#.."], "A3 is marked as a ship square, but it is water."],
  [["#..", "...", "..~"], "C3 is marked as water, but a ship lies there."],
])("the hint for %j", (rows, sentence) => {
  expect(deductionText(nextDeduction(SMALL, marksOf(...rows)))).toBe(sentence);
});

const TWO_WAYS = puzzleOf("fleet 1,1", "... 1", "... 0", "... 1", "1 0 1");

test("where it would take a guess, the hint gives a square away and says so", () => {
  expect(deductionText(nextDeduction(TWO_WAYS, marksOf(".~.", "~~~", ".~.")))).toMatch(
    /^No simple step.* A1\.$/,
  );
});

test("a mark that fits any of several solutions is not called wrong", () => {
  expect(nextDeduction(TWO_WAYS, marksOf("..#", "...", "...")).reason.kind).not.toBe("wrong-mark");
  expect(nextDeduction(TWO_WAYS, marksOf("..#", "...", ".#.")).reason).toMatchObject({
    kind: "wrong-mark",
    at: "B3",
  });
});

test("hints solve a puzzle with counts left out and squares of unknown shape", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(11), { maxLength: 8 }), (lines) => {
      const daily = DAYS[0].puzzle;
      const hide = (counts, from) => counts.map((count, i) => (lines.includes(from + i) ? undefined : count));
      const givens = startingMarks(daily);
      const puzzle = {
        ...daily,
        givens,
        rowCounts: hide(daily.rowCounts, 0),
        columnCounts: hide(daily.columnCounts, 6),
      };
      let marks = givens;
      for (let hint = nextDeduction(puzzle, marks); hint; hint = nextDeduction(puzzle, marks)) {
        expect(hint.reason.kind).not.toBe("wrong-mark");
        expect(deductionText(hint)).not.toMatch(/undefined|NaN|Infinity/);
        marks = afterDeduction(puzzle, marks, hint);
      }
      expect(inspect(puzzle, marks).isSolved).toBe(true);
    }),
    { numRuns: 30 },
  );
});
