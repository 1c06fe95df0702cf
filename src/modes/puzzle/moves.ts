import { columnOf, indexOf, rowOf, type Square, squaresOn } from "../../engine";
import type { PuzzleCommand, PuzzleView } from "./model";
import type { Line, Mark } from "./rules";

// What a gesture means on the puzzle's grid, by whatever means it is made.

type Marking = Extract<PuzzleCommand, { type: "mark" }>;

const NEXT: Readonly<Record<Mark, Mark>> = { unknown: "water", water: "ship", ship: "unknown" };

export const markOn = ({ marks, puzzle }: PuzzleView, square: Square): Mark =>
  marks[indexOf(square, puzzle)] ?? "unknown";

export const cycling = (view: PuzzleView, square: Square): Marking => ({
  type: "mark",
  mark: NEXT[markOn(view, square)],
  squares: [square],
});

/** Marks whichever of the squares are unknown. */
export const filling = (view: PuzzleView, mark: Mark, squares: readonly Square[]): Marking => ({
  type: "mark",
  mark,
  squares: squares.filter((square) => markOn(view, square) === "unknown"),
});

export const squaresAlong = ({ puzzle }: PuzzleView, { kind, index }: Line): readonly Square[] =>
  squaresOn(puzzle).filter((square) => (kind === "row" ? rowOf : columnOf)(square) === index);

/** The squares from one towards another, along the row or the column, whichever goes further. */
export function squaresTowards(view: PuzzleView, from: Square, to: Square): readonly Square[] {
  const isAcross = Math.abs(columnOf(to) - columnOf(from)) >= Math.abs(rowOf(to) - rowOf(from));
  const line: Line = isAcross
    ? { kind: "row", index: rowOf(from) }
    : { kind: "column", index: columnOf(from) };
  const ends = [from, to].map(isAcross ? columnOf : rowOf);
  return squaresAlong(view, line).slice(Math.min(...ends), Math.max(...ends) + 1);
}
