export const COLUMNS = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"] as const;
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SIZE: number = COLUMNS.length;

export type Square = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;

/** In reading order: A1, B1, … J10. */
export const SQUARES: readonly Square[] = ROWS.flatMap((row) =>
  COLUMNS.map((column): Square => `${column}${row}`),
);

export const isSquare = (text: string): text is Square => SQUARES.some((square) => square === text);

/** Columns, rows and indices count from zero. */
export const columnOf = (square: Square): number => square.charCodeAt(0) - "A".charCodeAt(0);
export const rowOf = (square: Square): number => Number(square.slice(1)) - 1;
export const indexOf = (square: Square): number => rowOf(square) * SIZE + columnOf(square);

export function squareAt(column: number, row: number): Square | undefined {
  return column >= 0 && column < SIZE ? SQUARES[row * SIZE + column] : undefined;
}

export function nearestSquare(column: number, row: number): Square {
  const clamp = (line: number): number => Math.min(SIZE - 1, Math.max(0, Math.round(line)));
  return squareAt(clamp(column), clamp(row)) ?? "A1";
}

export type Step = readonly [columns: number, rows: number];

export const SIDES: readonly Step[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

export function stepFrom(square: Square, [columns, rows]: Step, times = 1): Square | undefined {
  return squareAt(columnOf(square) + columns * times, rowOf(square) + rows * times);
}

/** Whether two squares are the same, or meet at a side or a corner. */
export function areClose(a: Square, b: Square): boolean {
  return Math.abs(columnOf(a) - columnOf(b)) <= 1 && Math.abs(rowOf(a) - rowOf(b)) <= 1;
}
