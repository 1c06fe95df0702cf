import { deduceAll } from "./deduce";
import { sum } from "./grid";
import type { Puzzle } from "./puzzle";
import { type SearchLimits, type Solutions, search } from "./search";

export interface Totals {
  readonly fleet: number;
  readonly rows: number;
  readonly columns: number;
  /** If they don't, there is no solution. */
  readonly agree: boolean;
}

/** The number of ship squares, by each of the three things that tell it. */
export function totalsOf(puzzle: Puzzle): Totals {
  const [fleet, rows, columns] = [sum(puzzle.fleet), sum(puzzle.rowCounts), sum(puzzle.columnCounts)];
  return { fleet, rows, columns, agree: fleet === rows && fleet === columns };
}

/** Deduces what holds in every solution, and searches the rest. */
export function solve(puzzle: Puzzle, limits?: SearchLimits): Solutions {
  if (!totalsOf(puzzle).agree) return { count: 0, isComplete: true, first: undefined };
  return search(puzzle, deduceAll(puzzle, "hard").marks, limits);
}
