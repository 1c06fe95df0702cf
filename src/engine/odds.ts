import { type Chart, unexplored } from "./chart";
import { indexOf, type Square } from "./square";

/** How many legal fleets agree with a chart, and how many of those have a ship on each square, in reading order. */
export interface Odds {
  readonly fleets: number;
  readonly onSquare: readonly number[];
}

/** The chance of a hit, if the fleet was hidden at random. */
export function chanceAt({ fleets, onSquare }: Odds, square: Square): number {
  return fleets > 0 ? (onSquare[indexOf(square)] ?? 0) / fleets : 0;
}

/** The unexplored squares, likeliest first. */
export function likeliest(odds: Odds, chart: Chart): readonly Square[] {
  return unexplored(chart).toSorted((a, b) => chanceAt(odds, b) - chanceAt(odds, a));
}
