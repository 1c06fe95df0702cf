import {
  dailyPuzzle as daily,
  PUZZLE_LIMITS,
  type PuzzleRefusal,
  readPuzzle,
  solutionRows,
  solve,
  writePuzzle,
} from "../modes/puzzle/rules";
import { isDate } from "../platform/date";
import { expected, fail } from "./check";

export interface PuzzleSolutions {
  /** How many were found. */
  readonly solutions: number;
  /** False if the search gave up, so that there may be more. */
  readonly complete: boolean;
  /** The rows of the first one: # is a ship, and a dot is water. */
  readonly grid: readonly string[] | undefined;
}

const { characters, side, ships } = PUZZLE_LIMITS;

const FAULTS: Readonly<Record<PuzzleRefusal["kind"], string>> = {
  empty: "The puzzle has no rows.",
  "too-much-text": `The puzzle is over ${characters} characters long.`,
  "not-text": "The puzzle is not text.",
  "bad-fleet": `A fleet has 1 to ${ships} ships.`,
  "late-fleet": "The fleet must come first.",
  "no-count": "The row has no count at either end. Write ? for one that is not given.",
  "two-counts": "The row has a count at both ends.",
  "column-counts-twice": "The columns' counts are both above and below the grid.",
  "blank-count": "An empty cell could be a margin or a column's count. Remove it, or write ? in it.",
  "blank-row": "An empty row could be a gap or a row of the grid. Remove it, or write ? as its count.",
  "no-squares": "The row has no squares.",
  "no-column-counts": "The columns' counts must be above or below the rows.",
  "too-large": `A puzzle has at most ${side} rows and columns.`,
  "bad-length": `A ship's length is from 1 to ${side}.`,
  "bad-count": "A count must be a whole number, or ?.",
  "bad-symbol": "A square must be one of . ~ o < > ^ v + #",
  "row-width": "The row is not as wide as the others.",
  "column-counts": "There must be one count for each column.",
  "count-too-high": "A count is more than its line can hold.",
};

/** Solves a solitaire puzzle from its text, and counts its solutions. */
export function solvePuzzle(text: string): PuzzleSolutions {
  const read = readPuzzle(typeof text === "string" ? text : expected("badPuzzle", "a puzzle's text", text));
  if (!read.ok) {
    const { refusal } = read;
    return fail("badPuzzle", ("line" in refusal ? `Line ${refusal.line}: ` : "") + FAULTS[refusal.kind]);
  }
  const { count, isComplete, first } = solve(read.value);
  return { solutions: count, complete: isComplete, grid: first && solutionRows(read.value, first) };
}

/** The text of the game's puzzle for a date such as "2027-01-05". It has one solution. */
export function dailyPuzzle(date: string): string {
  return typeof date === "string" && isDate(date)
    ? writePuzzle(daily(date).puzzle)
    : expected("badDate", 'a date such as "2027-01-05"', date);
}
