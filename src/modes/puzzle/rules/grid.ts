import { type BoardSize, cached } from "../../../engine";
import type { Count, Line, Mark, Marks, Piece, Puzzle } from "./puzzle";

/** A square's place in reading order. */
export type Cell = number;

/** Stands for any square beyond the edge, which counts as water. */
const OUTSIDE: Cell = -1;

export const SIDES = ["left", "right", "above", "below"] as const;
export type Side = (typeof SIDES)[number];

export interface Neighbours extends Readonly<Record<Side, Cell>> {
  readonly cell: Cell;
  readonly corners: readonly Cell[];
}

/** One way that a ship can lie. */
export interface Position {
  readonly cells: readonly Cell[];
  /** The piece on each of its cells. */
  readonly pieces: readonly Piece[];
  /** The squares that touch it, corners included. */
  readonly border: readonly Cell[];
  readonly line: Line;
}

export interface CountedLine {
  readonly line: Line;
  readonly cells: readonly Cell[];
  readonly count: number;
}

/** The sides on which each piece's ship carries on. A middle's depend on which way it lies. */
export const JOINS: Readonly<Record<Exclude<Piece, "middle">, Side | undefined>> = {
  single: undefined,
  left: "right",
  right: "left",
  top: "below",
  bottom: "above",
};

export const range = (length: number): number[] =>
  new Array<number>(Math.max(0, length)).fill(0).map((_, i) => i);
export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const markAt = (marks: Marks, cell: Cell): Mark =>
  cell === OUTSIDE ? "water" : (marks[cell] ?? "water");

export function countOf(mark: Mark, cells: readonly Cell[], marks: Marks): number {
  let count = 0;
  for (const cell of cells) if (marks[cell] === mark) count++;
  return count;
}

const cellAt = (column: number, row: number, { columns, rows }: BoardSize): Cell =>
  column < 0 || row < 0 || column >= columns || row >= rows ? OUTSIDE : row * columns + column;

const isInside = (cell: Cell): boolean => cell !== OUTSIDE;

export const neighboursOn: (board: BoardSize) => readonly Neighbours[] = cached(
  ({ columns, rows }: BoardSize) => `${columns}x${rows}`,
  (board) =>
    range(board.columns * board.rows).map((cell) => {
      const at = (across: number, down: number): Cell =>
        cellAt((cell % board.columns) + across, Math.floor(cell / board.columns) + down, board);
      const corners = [at(-1, -1), at(1, -1), at(-1, 1), at(1, 1)].filter(isInside);
      return { cell, left: at(-1, 0), right: at(1, 0), above: at(0, -1), below: at(0, 1), corners };
    }),
);

export const cellsOn = ({ kind, index }: Line, { columns, rows }: BoardSize): readonly Cell[] =>
  kind === "row"
    ? range(columns).map((column) => index * columns + column)
    : range(rows).map((row) => row * columns + index);

export const lineThrough = (cell: Cell, kind: Line["kind"], { columns }: BoardSize): number =>
  kind === "row" ? Math.floor(cell / columns) : cell % columns;

/** The rows that have a count, then such columns. */
export function linesOf(puzzle: Puzzle): readonly CountedLine[] {
  const counted = (line: Line, count: Count): CountedLine[] =>
    count === undefined ? [] : [{ line, count, cells: cellsOn(line, puzzle) }];
  return [
    ...puzzle.rowCounts.flatMap((count, index) => counted({ kind: "row", index }, count)),
    ...puzzle.columnCounts.flatMap((count, index) => counted({ kind: "column", index }, count)),
  ];
}

/** Works out an allowance for each line from its count. A line with no count has no limit. */
export function allowances(
  lines: readonly CountedLine[],
  of: (line: CountedLine) => number,
): (line: Line) => number {
  const table: Record<Line["kind"], number[]> = { row: [], column: [] };
  for (const each of lines) table[each.line.kind][each.line.index] = of(each);
  return ({ kind, index }) => table[kind][index] ?? Infinity;
}

function positionsAlong(line: Line, length: number, board: BoardSize): readonly Position[] {
  const across = line.kind === "row";
  const at = (along: number, aside: number): Cell =>
    across ? cellAt(along, line.index + aside, board) : cellAt(line.index + aside, along, board);
  const pieces = range(length).map((i): Piece => {
    if (length === 1) return "single";
    if (i === 0) return across ? "left" : "top";
    if (i === length - 1) return across ? "right" : "bottom";
    return "middle";
  });
  return range((across ? board.columns : board.rows) - length + 1).map((start) => {
    const border = [at(start - 1, 0), at(start + length, 0)];
    for (let along = start - 1; along <= start + length; along++) border.push(at(along, -1), at(along, 1));
    return { cells: pieces.map((_, i) => at(start + i, 0)), pieces, border: border.filter(isInside), line };
  });
}

const positionsOn: (ship: BoardSize & { readonly length: number }) => readonly Position[] = cached(
  ({ columns, rows, length }: BoardSize & { readonly length: number }) => `${columns}x${rows} ${length}`,
  ({ length, ...board }) => [
    ...range(board.rows).flatMap((index) => positionsAlong({ kind: "row", index }, length, board)),
    ...range(length > 1 ? board.columns : 0).flatMap((index) =>
      positionsAlong({ kind: "column", index }, length, board),
    ),
  ],
);

/** Every way that a ship can lie on an empty board. */
export const positionsOf = (length: number, { columns, rows }: BoardSize): readonly Position[] =>
  positionsOn({ columns, rows, length });

const countFor = ({ kind, index }: Line, puzzle: Puzzle): number =>
  (kind === "row" ? puzzle.rowCounts : puzzle.columnCounts)[index] ?? Infinity;

/** The ways that a ship can lie, as far as its own line's count and the given squares tell. */
export function allowedPositions(length: number, puzzle: Puzzle): readonly Position[] {
  const { givens } = puzzle;
  return positionsOf(length, puzzle).filter(
    ({ cells, pieces, border, line }) =>
      countFor(line, puzzle) >= length &&
      cells.every(
        (cell, i) => givens[cell] === "unknown" || givens[cell] === "ship" || givens[cell] === pieces[i],
      ) &&
      border.every((cell) => givens[cell] === "unknown" || givens[cell] === "water"),
  );
}
