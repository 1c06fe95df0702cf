import { accept, COLUMNS, LENGTHS, refuse } from "../../engine";
import type { Worded } from "../../platform/input";
import { puzzleRefusalText, whyUnsolvable } from "./refusalText";
import { BRIEF_STEPS, type Marks, type Puzzle, readPuzzle, solve, writePuzzle } from "./rules";
import { t } from "./words";

/** A puzzle that the player brought. */
export interface Own {
  /** As `writePuzzle` gives it, so that a puzzle has one name in storage and in links, however it was written. */
  readonly text: string;
  /** `some` is one or more: the search stopped at its limit. */
  readonly solutions: "one" | "several" | "some";
}

export interface CheckedPuzzle {
  readonly own: Own;
  readonly puzzle: Puzzle;
  readonly solution: Marks;
}

/** The page has names for only so many squares, and pictures of only so long a ship. */
export function checkOwnPuzzle(text: string): Worded<CheckedPuzzle> {
  const read = readPuzzle(text);
  if (!read.ok) return refuse(puzzleRefusalText(read.refusal));
  const puzzle = read.value;
  if (Math.max(puzzle.columns, puzzle.rows) > COLUMNS.length || Math.max(...puzzle.fleet) > LENGTHS.carrier)
    return refuse(t.ownPuzzle.tooLarge(COLUMNS.length, LENGTHS.carrier));
  const { count, isComplete, first } = solve(puzzle, { solutions: 2, steps: BRIEF_STEPS });
  if (!first) return refuse(isComplete ? whyUnsolvable(puzzle) : t.ownPuzzle.tooOpen);
  const solutions = count > 1 ? "several" : isComplete ? "one" : "some";
  return accept({ own: { text: writePuzzle(puzzle), solutions }, puzzle, solution: first });
}
