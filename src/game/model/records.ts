import type { Memory, Pair, Result } from "../../engine";
import type { BotName, Player } from "./players";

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

/** What outlasts a game, besides the settings. */
export interface Profile {
  readonly records: Records;
  /** What the Admiral remembers of this player. */
  readonly memory: Memory;
}

export const NEW_PROFILE: Profile = { records: NO_RECORDS, memory: [] };
