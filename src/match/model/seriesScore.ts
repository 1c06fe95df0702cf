import type { Draft, Pair } from "../../engine";

export interface SeriesScore {
  readonly wins: Pair<number>;
  readonly draws: number;
}

/** What a rematch inherits: the score before it, and the last game's fleets, which both sides have seen. */
export interface Series extends SeriesScore {
  readonly lastFleets: Pair<Draft>;
}
