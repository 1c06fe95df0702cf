import * as v from "valibot";
import { BOT_NAMES } from "../../platform/opponents";
import {
  arrayOf,
  CountSchema,
  countBetween,
  FractionSchema,
  InitialsSchema,
  pairOf,
  SeatSchema,
  type Single,
} from "../../platform/storage";
import {
  botFaced,
  CATEGORIES,
  type Counted,
  HIGH_SCORES,
  MOST_LISTED,
  MOST_RECENT_GAMES,
  mergeRecords,
  mergeStandings,
  NO_RECORDS,
  NO_STANDING,
  outcomeOf,
  type Records,
  resultsIn,
  type Standing,
} from "../model";
import { t } from "../words";
import { PlayerSchema, writePlayer } from "./playerSchema";
import { MAX_REPLAY_LENGTH } from "./replayCode";

const BotSchema = v.picklist(BOT_NAMES);
/** Version 1 has only classic games. */
const CategorySchema = v.optional(v.picklist(CATEGORIES), "classic");

const ResultSchema = v.variant("kind", [
  v.object({
    kind: v.literal("won"),
    winner: SeatSchema,
    by: v.picklist(["sinking", "resignation", "goal"]),
  }),
  v.object({ kind: v.literal("draw") }),
]);

const PastGameSchema = v.object({
  id: v.string(),
  at: CountSchema,
  category: CategorySchema,
  players: pairOf(PlayerSchema),
  result: ResultSchema,
  hinted: v.boolean(),
  replay: v.pipe(v.string(), v.maxLength(MAX_REPLAY_LENGTH)),
  aim: v.optional(FractionSchema),
});

const TallySchema = countBetween(0, 100_000);
const CountedSchema = v.strictTuple([v.string(), CountSchema, v.picklist(["victory", "defeat", "draw"])]);

const StandingsSchema = v.record(
  BotSchema,
  v.object({
    wins: TallySchema,
    losses: TallySchema,
    draws: TallySchema,
    fewest: v.optional(CountSchema),
    games: v.optional(arrayOf(CountedSchema, MOST_LISTED), []),
    unlistedUntil: v.optional(CountSchema, 0),
  }),
);

const HighScoreSchema = v.object({
  id: v.string(),
  category: CategorySchema,
  initials: InitialsSchema,
  score: CountSchema,
  bot: BotSchema,
});

const ENTRIES = {
  initials: InitialsSchema,
  highScores: arrayOf(HighScoreSchema, HIGH_SCORES * CATEGORIES.length),
  recent: arrayOf(PastGameSchema, MOST_RECENT_GAMES),
};

/** In a fixed order, so that equal records are equal text. */
const inOrder = <Key extends string, T>(keys: readonly Key[], read: (key: Key) => T): object =>
  Object.fromEntries(keys.map((key) => [key, read(key)]));

/** Before version 3 a count listed no games. It holds the last games, and any others ended before those. */
function withGamesListed(records: Records): Records {
  const { recent, standings } = records;
  const oldest = recent.length > 0 ? Math.min(...recent.map(({ at }) => at)) : 0;
  const listing = (category: string, bot: string, counts: Standing): Standing => {
    const games = recent
      .filter((past) => past.category === category && botFaced(past.players) === bot)
      .map(({ id, at, players, result }): Counted => [id, at, outcomeOf(players, result)]);
    const isWhole = counts.wins + counts.losses + counts.draws <= games.length;
    return mergeStandings(
      { ...counts, games, unlistedUntil: isWhole ? 0 : Math.max(0, oldest - 1) },
      NO_STANDING,
    );
  };
  const tables = Object.entries(standings).map(([category, byBot]) => [
    category,
    Object.fromEntries(Object.entries(byBot).map(([bot, counts]) => [bot, listing(category, bot, counts)])),
  ]);
  return { ...records, standings: Object.fromEntries(tables) };
}

export const RECORDS: Single<Records> = {
  name: "records",
  label: () => t.stored.records,
  version: 3,
  limit: 4_000_000,
  schema: v.pipe(
    v.variant("version", [
      v.object({
        ...ENTRIES,
        version: v.literal(1),
        standings: v.pipe(
          StandingsSchema,
          v.transform((classic) => ({ classic })),
        ),
      }),
      v.object({
        ...ENTRIES,
        version: v.picklist([2, 3]),
        standings: v.record(v.picklist(CATEGORIES), StandingsSchema),
      }),
    ]),
    v.transform(({ version, ...records }): Records => (version < 3 ? withGamesListed(records) : records)),
  ),
  write: ({ initials, highScores, standings, recent }) => ({
    initials,
    highScores: highScores.map(({ id, category, initials, score, bot }) => ({
      id,
      category,
      initials,
      score,
      bot,
    })),
    standings: inOrder(
      CATEGORIES,
      (category) => standings[category] && inOrder(BOT_NAMES, (bot) => standings[category]?.[bot]),
    ),
    recent: recent.map(({ id, at, category, players, result, hinted, replay, aim }) => ({
      id,
      at,
      category,
      players: players.map(writePlayer),
      result,
      hinted,
      replay,
      aim,
    })),
  }),
  initial: NO_RECORDS,
  merge: mergeRecords,
  withoutRecords: () => NO_RECORDS,
  items: (records) => [
    [t.item.results, resultsIn(records)],
    [t.item.highScores, records.highScores.map(({ id }) => id)],
    [t.item.replays, records.recent.map(({ id }) => id)],
  ],
  isProgress: ({ recent }) => recent.length > 0,
};
