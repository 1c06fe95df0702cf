import type { Exchange, Match, Odds, Seat } from "../../engine";

/** A moment in a game: when `shooter` had fired this many shots, and had this many pings answered. */
export interface Moment {
  readonly shooter: Seat;
  readonly shots: number;
  readonly pings: number;
}

export type OddsAt = (moment: Moment) => Odds | undefined;

export interface Review {
  /** How many shots of the game are on the boards. */
  readonly step: number;
  /** Whether this is the game just finished, which can be gone back to and played again. */
  readonly isOwn: boolean;
  /** Whether it came by a link, and so may be anybody's game. */
  readonly isShared?: boolean;
}

export const momentNow = ({ charts, soundings }: Match, shooter: Seat): Moment => ({
  shooter,
  shots: charts[shooter].length,
  pings: soundings[shooter].length,
});

/** The place of a step's shot among its shooter's own, from 1. */
export const ownNumber = (history: readonly Exchange[], step: number): number =>
  history.slice(0, step).filter(({ by }) => by === history[step - 1]?.by).length;
