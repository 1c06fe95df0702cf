import { type Pair, type Result, shipsAfloat } from "../../engine";
import type { Game } from "./game";
import { type BotName, botFaced, type Player } from "./players";
import { encodeReplay } from "../../formats/replayCode";
import { scoreOf } from "../records/score";

export const HIGH_SCORES = 10;
export const RECENT_GAMES = 50;
export const INITIALS = /^[\p{L}\p{N}]{0,3}$/u;

export interface HighScore {
  readonly id: string;
  readonly initials: string;
  readonly score: number;
  readonly bot: BotName;
}

export interface Standing {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** The fewest shots in which its fleet was sunk, with no hint and no chosen seed. */
  readonly fewest?: number | undefined;
}

export interface PastGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly players: Pair<Player>;
  readonly result: Result;
  readonly hinted: boolean;
  readonly replay: string;
}

export interface Records {
  /** Highest first. */
  readonly highScores: readonly HighScore[];
  readonly standings: Readonly<Partial<Record<BotName, Standing>>>;
  /** Newest first. */
  readonly recent: readonly PastGame[];
  /** The last given, which the next high score starts with. */
  readonly initials: string;
}

export const NO_RECORDS: Records = { highScores: [], standings: {}, recent: [], initials: "" };

function standingAfter(
  before: Standing | undefined,
  { match, hinted, seeded }: Game,
  result: Result,
): Standing {
  const { wins, losses, draws, fewest } = before ?? { wins: 0, losses: 0, draws: 0 };
  const [fired] = match.charts;
  const winner = result.kind === "won" ? result.winner : undefined;
  return {
    wins: wins + Number(winner === 0),
    losses: losses + Number(winner === 1),
    draws: draws + Number(winner === undefined),
    fewest:
      shipsAfloat(fired).length === 0 && !hinted && !seeded
        ? Math.min(fired.length, fewest ?? Infinity)
        : fewest,
  };
}

/** Adds a finished game, unless it is there already. */
export function withGame(records: Records, game: Game, at: number): Records {
  const { id, players, hinted, seeded, match } = game;
  const { result, charts } = match;
  if (!result || records.recent.some((past) => past.id === id)) return records;
  const recent = [{ id, at, players, result, hinted, replay: encodeReplay(game) }, ...records.recent].slice(
    0,
    RECENT_GAMES,
  );
  const bot = botFaced(players);
  if (!bot) return { ...records, recent };

  const score = scoreOf(bot, ...charts, result).total;
  const entry = score > 0 && !hinted && !seeded ? [{ id, initials: records.initials, score, bot }] : [];
  return {
    ...records,
    recent,
    standings: { ...records.standings, [bot]: standingAfter(records.standings[bot], game, result) },
    highScores: [...records.highScores, ...entry].toSorted((a, b) => b.score - a.score).slice(0, HIGH_SCORES),
  };
}

/** Where a game stands among the high scores, from 1. */
export function placeOf({ highScores }: Records, game: string): number | undefined {
  const index = highScores.findIndex(({ id }) => id === game);
  return index < 0 ? undefined : index + 1;
}

export function withInitials(records: Records, id: string, initials: string): Records {
  const highScores = records.highScores.map((entry) => (entry.id === id ? { ...entry, initials } : entry));
  return { ...records, initials, highScores };
}
