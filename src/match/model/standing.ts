import type { Outcome } from "./players";

/** One result, by which two devices can tell whether both have counted it. */
export type Counted = readonly [id: string, at: number, outcome: Outcome];

/** A player's results against one bot in one category. */
export interface Standing {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** The fewest shots in which its fleet was sunk, with no hint and no chosen seed. */
  readonly fewest?: number | undefined;
  /** Oldest first. The counts may also hold games that are not listed, but none that ended after `unlistedUntil`. */
  readonly games: readonly Counted[];
  readonly unlistedUntil: number;
}

export const NO_STANDING: Standing = { wins: 0, losses: 0, draws: 0, games: [], unlistedUntil: 0 };

export const MOST_LISTED = 2000;

const nameOf = ([id, , outcome]: Counted): string => `${id} ${outcome}`;

const countOf = (games: readonly Counted[], outcome: Outcome): number =>
  games.filter((game) => game[2] === outcome).length;

/** Each game counts once. One that may be among a side's unlisted games is not added to that side's count. */
export function mergeStandings(...sides: readonly [Standing, Standing]): Standing {
  const listed = new Map(sides.flatMap(({ games }) => games).map((game) => [nameOf(game), game]));
  const games = [...listed.values()].toSorted((a, b) => a[1] - b[1] || (nameOf(a) < nameOf(b) ? -1 : 1));
  const newTo = (side: Standing): readonly Counted[] => {
    const known = new Set(side.games.map(nameOf));
    return games.filter((game) => game[1] > side.unlistedUntil && !known.has(nameOf(game)));
  };
  const total = (field: "wins" | "losses" | "draws", outcome: Outcome): number =>
    Math.max(countOf(games, outcome), ...sides.map((side) => side[field] + countOf(newTo(side), outcome)));
  const fewest = Math.min(...sides.map((side) => side.fewest ?? Infinity));
  return {
    wins: total("wins", "victory"),
    losses: total("losses", "defeat"),
    draws: total("draws", "draw"),
    fewest: fewest < Infinity ? fewest : undefined,
    games: games.slice(-MOST_LISTED),
    unlistedUntil: Math.max(games.at(-MOST_LISTED - 1)?.[1] ?? 0, ...sides.map((side) => side.unlistedUntil)),
  };
}

/** A game that has just ended here always counts, whatever the clock says. */
export function withResult(standing: Standing, game: Counted, fewest: number | undefined): Standing {
  const { unlistedUntil } = standing;
  const [id, at, outcome] = game;
  return mergeStandings(standing, {
    ...NO_STANDING,
    fewest,
    games: [[id, Math.max(at, unlistedUntil + 1), outcome]],
  });
}
