import type { Square } from "../../../engine";
import { type Cell, cellsOn } from "./grid";
import { inspect, squaresAt } from "./inspect";
import { firstStep, noteTaker } from "./notes";
import type { Mark, Marks, Puzzle } from "./puzzle";
import type { Reason } from "./reasons";
import { RULES_UP_TO } from "./rules";
import { BRIEF_STEPS, search, solve } from "./search";

export interface Deduction {
  /** A wrong mark comes before anything else, since nothing sound follows from it. */
  readonly reason:
    | Reason
    | { readonly kind: "wrong-mark"; readonly at: Square; readonly marked: Mark }
    /** No rule has anything to say, so a ship square of a solution is given away. */
    | { readonly kind: "revealed"; readonly at: Square };
  /** The squares that it settles. For a wrong mark, that square, under what it really is. */
  readonly ship: readonly Square[];
  readonly water: readonly Square[];
  /** The line or piece that the reason speaks of, if any. */
  readonly evidence: readonly Square[];
}

/** A solution that keeps the marks; or, where none does, as many of them in reading order as it can. */
function nearestSolution(puzzle: Puzzle, marks: Marks, solution: Marks): Marks {
  const differing = marks.findIndex((mark, cell) => mark !== "unknown" && mark !== solution[cell]);
  if (differing < 0) return solution;
  const kept = marks.map((mark, cell) => (cell === differing || mark === solution[cell] ? mark : "unknown"));
  const limits = { solutions: 1, steps: BRIEF_STEPS };
  const nearer = search(puzzle, marks, limits).first ?? search(puzzle, kept, limits).first;
  return nearer ? nearestSolution(puzzle, marks, nearer) : solution;
}

/** The simplest next step, on a board whose squares have names. There is none once the puzzle is solved. */
export function nextDeduction(
  puzzle: Puzzle,
  marks: Marks,
  known: Marks | undefined = solve(puzzle, { solutions: 1 }).first,
): Deduction | undefined {
  if (!known || inspect(puzzle, marks).isSolved) return undefined;
  const solution = nearestSolution(puzzle, marks, known);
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
  if (!step) {
    const at = nameOf(solution.findIndex((mark, cell) => mark === "ship" && marks[cell] === "unknown"));
    return { reason: { kind: "revealed", at }, ship: [at], water: [], evidence: [] };
  }
  const { reason } = step;
  const settled = { ship: named(step.ship), water: named(step.water) };
  if ("at" in reason)
    return { ...settled, reason: { ...reason, at: nameOf(reason.at) }, evidence: named([reason.at]) };
  return { ...settled, reason, evidence: "line" in reason ? named(cellsOn(reason.line, puzzle)) : [] };
}
