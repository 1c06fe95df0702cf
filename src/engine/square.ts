/** Those of the largest board. Whether a square is on a smaller one is for `board.ts` to say. */
export const COLUMNS = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"] as const;
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

export type Square = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;

const BY_ROW: readonly (readonly Square[])[] = ROWS.map((row) =>
  COLUMNS.map((column): Square => `${column}${row}`),
);

export const ALL_SQUARES: readonly Square[] = BY_ROW.flat();

export const isSquare = (text: string): text is Square => (ALL_SQUARES as readonly string[]).includes(text);

/** Columns and rows count from zero. */
export const columnOf = (square: Square): number => square.charCodeAt(0) - "A".charCodeAt(0);
export const rowOf = (square: Square): number => Number(square.slice(1)) - 1;

export const squareAt = (column: number, row: number): Square | undefined => BY_ROW[row]?.[column];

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

/** Across plus down. */
export const stepsBetween = (a: Square, b: Square): number =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));
