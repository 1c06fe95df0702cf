import { indexOf, type Square } from "../../engine";
import { MOST_STEPS, type StartedPuzzle } from "./records";
import { type Mark, type Marks, type Puzzle, startingMarks } from "./rules";

/** A puzzle's positions, for undo and redo. */
export type Steps = Pick<StartedPuzzle, "steps" | "at">;

const SIGNS: Readonly<Record<Mark, string>> = { unknown: "?", water: ".", ship: "#" };
const MARKS: Readonly<Record<string, Mark>> = { ".": "water", "#": "ship" };

export const textOf = (marks: Marks): string => marks.map((mark) => SIGNS[mark]).join("");

export const firstStep = (puzzle: Puzzle): Steps => ({ steps: [textOf(startingMarks(puzzle))], at: 0 });

/** The given squares are the puzzle's to say, whatever was stored. */
export const marksAt = ({ steps, at }: Steps, puzzle: Puzzle): Marks =>
  startingMarks(puzzle).map((given, i) =>
    given === "unknown" ? (MARKS[steps[at]?.[i] ?? ""] ?? given) : given,
  );

export const isGiven = (square: Square, puzzle: Puzzle): boolean =>
  puzzle.givens[indexOf(square, puzzle)] !== "unknown";

export function withMark(marks: Marks, mark: Mark, squares: readonly Square[], puzzle: Puzzle): Marks {
  const chosen = squares
    .filter((square) => !isGiven(square, puzzle))
    .map((square) => indexOf(square, puzzle));
  return marks.map((old, i) => (chosen.includes(i) ? mark : old));
}

/** A move that changes nothing is no step. */
export function withStep({ steps, at }: Steps, marks: Marks): Steps {
  if (textOf(marks) === steps[at]) return { steps, at };
  const kept = [...steps.slice(0, at + 1), textOf(marks)].slice(-MOST_STEPS);
  return { steps: kept, at: kept.length - 1 };
}
