import { type Pair, PRESETS, presetOf, type Result, type Rules } from "../../engine";
import type { BotName } from "../../platform/opponents";
import type { Player } from "./players";
import type { Standing } from "./standing";

export const HIGH_SCORES = 10;
/** Play keeps this many replays. An import adds its own to them, up to the most. */
export const RECENT_GAMES = 50;
export const MOST_RECENT_GAMES = 500;

/** Records are kept apart for each of these. */
export const CATEGORIES = [...PRESETS, "echo", "arcade", "campaign", "custom"] as const;
export type Category = (typeof CATEGORIES)[number];

export function categoryOf(rules: Rules): Category {
  const preset = presetOf(rules);
  if (rules.mission) return "campaign";
  if (rules.miss === "echo") return preset === "classic" && rules.arms === "shells" ? "echo" : "custom";
  if (rules.arms === "arsenal") return preset === "classic" ? "arcade" : "custom";
  return preset ?? "custom";
}

export const hasHighScores = (category: Category): boolean =>
  category !== "custom" && category !== "campaign";

export interface HighScore {
  readonly id: string;
  readonly category: Category;
  readonly initials: string;
  readonly score: number;
  readonly bot: BotName;
}

export type Standings = Readonly<Partial<Record<BotName, Standing>>>;

export interface PastGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly category: Category;
  readonly players: Pair<Player>;
  readonly result: Result;
  readonly hinted: boolean;
  readonly replay: string;
  /** The first player's, from 0 to 1, once it has been measured. */
  readonly aim?: number | undefined;
}

export interface Records {
  /** Highest first, and at most `HIGH_SCORES` in a category. */
  readonly highScores: readonly HighScore[];
  readonly standings: Readonly<Partial<Record<Category, Standings>>>;
  /** Newest first. */
  readonly recent: readonly PastGame[];
  /** The last given, which the next high score starts with. */
  readonly initials: string;
}

export const NO_RECORDS: Records = { highScores: [], standings: {}, recent: [], initials: "" };

export const highScoresIn = (scores: readonly HighScore[], category: Category): readonly HighScore[] =>
  scores.filter((entry) => entry.category === category);

/** Sorts high scores, and drops those that no longer make their table. */
export function rankScores(scores: readonly HighScore[]): readonly HighScore[] {
  const sorted = scores.toSorted((a, b) => b.score - a.score);
  return sorted.filter((entry) => highScoresIn(sorted, entry.category).indexOf(entry) < HIGH_SCORES);
}

const standingsIn = ({ standings }: Records): readonly Standing[] =>
  Object.values(standings).flatMap((byBot) => Object.values(byBot));

/** The kinds of game that the records hold anything of. */
export const categoriesPlayed = ({ standings, highScores, recent }: Records): readonly Category[] =>
  CATEGORIES.filter(
    (each) => standings[each] || [...highScores, ...recent].some(({ category }) => category === each),
  );

export const isRecorded = (records: Records, game: string): boolean =>
  records.recent.some(({ id }) => id === game) ||
  standingsIn(records).some(({ games }) => games.some(([id]) => id === game));

/** A name for each result that is counted. */
export const resultsIn = ({ standings }: Records): readonly string[] =>
  Object.entries(standings).flatMap(([category, byBot]) =>
    Object.entries(byBot).flatMap(([bot, { wins, losses, draws }]) =>
      Array.from({ length: wins + losses + draws }, (_, i) => `${category} ${bot} ${i}`),
    ),
  );
