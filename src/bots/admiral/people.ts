import { type BoardSize, columnOf, rowOf, type Square } from "../../engine";

/**
 * By a square's distances from the two nearest edges, how much people like it. A placement's chance goes as the
 * product over its squares. Fitted to the 56,837 fleets counted by C. Liam Brown (cliambrown/battleship-data, MIT).
 */
const LIKING = [
  [1.98, 1.23, 1.05],
  [1.23, 1.1, 1.0],
  [1.05, 1.0, 0.895],
] as const;

const depth = (line: number, lines: number): number => Math.min(line, lines - 1 - line, LIKING.length - 1);

export const likingFor = (square: Square, { columns, rows }: BoardSize): number =>
  LIKING[depth(rowOf(square), rows)]![depth(columnOf(square), columns)]!;
