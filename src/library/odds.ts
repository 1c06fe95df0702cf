import { chanceAt, likeliest, type Square, squaresOn } from "../engine";
import { oddsOf as countFleets } from "../odds";
import { type Position, positionFrom } from "./position";

export interface Odds {
  /** How many legal fleets would have given these answers. */
  readonly fleets: number;
  /** Whether they were counted. If not, they were sampled. */
  readonly exact: boolean;
  /** For each square of the board, the share of those fleets that have a ship on it. */
  readonly chances: Readonly<Partial<Record<Square, number>>>;
  /** The unexplored squares, likeliest first. */
  readonly likeliest: readonly Square[];
}

/** Where the ships may be, if they were hidden at random. The same position always gives the same odds. */
export function oddsOf(position: Position = {}): Odds {
  const { chart, rules, choices } = positionFrom(position);
  const odds = countFleets(chart, rules);
  return {
    fleets: odds.fleets,
    exact: odds.exact,
    chances: Object.fromEntries(squaresOn(rules).map((square) => [square, chanceAt(odds, square, rules)])),
    likeliest: likeliest(odds, chart, rules).filter((square) => choices.includes(square)),
  };
}
