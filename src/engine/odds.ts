import { type Board, indexOf } from "./board";
import { type Chart, unexplored } from "./chart";
import type { Square } from "./square";

/** How many legal fleets agree with a chart, and how many of those have a ship on each square, in reading order. */
export interface Odds {
  readonly fleets: number;
  readonly onSquare: readonly number[];
  /** Whether the fleets were counted. If not, they were sampled. */
  readonly exact: boolean;
}

/** The chance of a hit, if the fleet was hidden at random. */
export function chanceAt({ fleets, onSquare }: Odds, square: Square, board: Board): number {
  return fleets > 0 ? (onSquare[indexOf(square, board)] ?? 0) / fleets : 0;
}

/** The unexplored squares, likeliest first. */
export function likeliest(odds: Odds, chart: Chart, board: Board): readonly Square[] {
  return unexplored(chart, board).toSorted((a, b) => chanceAt(odds, b, board) - chanceAt(odds, a, board));
}
