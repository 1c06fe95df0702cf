import { cached } from "./cache";
import { ALL_SQUARES, columnOf, rowOf, type Square, squareAt } from "./square";

export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
}

export interface Board extends BoardSize {
  /** In reading order. The same on both sides, and known to both. */
  readonly land: readonly Square[];
}

export const isOnBoard = (square: Square, { columns, rows }: BoardSize): boolean =>
  columnOf(square) < columns && rowOf(square) < rows;

export const isWater = (square: Square, board: Board): boolean =>
  isOnBoard(square, board) && !board.land.includes(square);

/** In reading order, land included. */
export const squaresOn: (board: BoardSize) => readonly Square[] = cached(
  ({ columns, rows }: BoardSize) => `${columns}x${rows}`,
  (board) => ALL_SQUARES.filter((square) => isOnBoard(square, board)),
);

export const waterOn = (board: Board): readonly Square[] =>
  squaresOn(board).filter((square) => !board.land.includes(square));

/** A square's place in `squaresOn`. */
export const indexOf = (square: Square, { columns }: Pick<BoardSize, "columns">): number =>
  rowOf(square) * columns + columnOf(square);

export function nearestSquare(column: number, row: number, { columns, rows }: BoardSize): Square {
  const clamp = (line: number, lines: number): number => Math.min(lines - 1, Math.max(0, Math.round(line)));
  return squareAt(clamp(column, columns), clamp(row, rows)) ?? "A1";
}
