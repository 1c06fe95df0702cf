import type { Square } from "../../../engine";
import { type Cell, cellsOn } from "./grid";
import { inspect, squaresAt } from "./inspect";
import { firstStep, noteTaker } from "./notes";
import type { Mark, Marks, Puzzle } from "./puzzle";
import type { Reason } from "./reasons";
import { RULES_UP_TO } from "./rules";
import { solve } from "./search";

export interface Deduction {
  /** A wrong mark comes before anything else, since nothing sound follows from it. */
  readonly reason: Reason | { readonly kind: "wrong-mark"; readonly at: Square; readonly marked: Mark };
  /** The squares that it settles. For a wrong mark, that square, under what it really is. */
  readonly ship: readonly Square[];
  readonly water: readonly Square[];
  /** The line or piece that the reason speaks of, if any. */
  readonly evidence: readonly Square[];
}

/**
 * The simplest next step in a puzzle with one solution, on a board whose squares have names. There is none once the
 * puzzle is solved, or if it would take a guess.
 */
export function nextDeduction(puzzle: Puzzle, marks: Marks): Deduction | undefined {
  const { first: solution } = solve(puzzle, { solutions: 1 });
  if (!solution || inspect(puzzle, marks).isSolved) return undefined;
  const named = (cells: readonly Cell[]): readonly Square[] => squaresAt(cells, puzzle);
  const nameOf = (cell: Cell): Square => named([cell])[0] ?? "A1";

  const wrong = marks.findIndex((mark, cell) => mark !== "unknown" && mark !== solution[cell]);
  const marked = marks[wrong];
  if (marked) {
    const at = nameOf(wrong);
    const [ship, water] = marked === "ship" ? [[], [at]] : [[at], []];
    return { reason: { kind: "wrong-mark", at, marked }, ship, water, evidence: [] };
  }

  const notes = noteTaker(puzzle)(marks);
  const step = firstStep(RULES_UP_TO.hard, (rule) => rule(notes));
  if (!step) return undefined;
  const { reason } = step;
  const settled = { ship: named(step.ship), water: named(step.water) };
  if ("at" in reason)
    return { ...settled, reason: { ...reason, at: nameOf(reason.at) }, evidence: named([reason.at]) };
  return { ...settled, reason, evidence: "line" in reason ? named(cellsOn(reason.line, puzzle)) : [] };
}
