import * as v from "valibot";
import { BOT_NAMES, CATEGORIES, HIGH_SCORES, INITIALS, RECENT_GAMES, type Records } from "../../game/model";
import { MAX_REPLAY_LENGTH } from "../replayCode";
import type { Format } from "./format";
import { CountSchema, PlayerSchema, pairOf, SeatSchema } from "./schemas";

const BotSchema = v.picklist(BOT_NAMES);
/** Version 1 has only classic games. */
const CategorySchema = v.optional(v.picklist(CATEGORIES), "classic");
const InitialsSchema = v.pipe(v.string(), v.regex(INITIALS));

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
});

const StandingsSchema = v.record(
  BotSchema,
  v.object({ wins: CountSchema, losses: CountSchema, draws: CountSchema, fewest: v.optional(CountSchema) }),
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
  highScores: v.pipe(v.array(HighScoreSchema), v.maxLength(HIGH_SCORES * CATEGORIES.length)),
  recent: v.pipe(v.array(PastGameSchema), v.maxLength(RECENT_GAMES)),
};

/** In a fixed order, so that equal records are equal text. */
const inOrder = <Key extends string, T>(keys: readonly Key[], read: (key: Key) => T): object =>
  Object.fromEntries(keys.map((key) => [key, read(key)]));

export const RECORDS: Format<Records> = {
  what: "records",
  version: 2,
  limit: 200_000,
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
        version: v.literal(2),
        standings: v.record(v.picklist(CATEGORIES), StandingsSchema),
      }),
    ]),
    v.transform(
      ({ initials, highScores, standings, recent }): Records => ({ initials, highScores, standings, recent }),
    ),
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
    recent: recent.map(({ id, at, category, players, result, hinted, replay }) => ({
      id,
      at,
      category,
      players,
      result,
      hinted,
      replay,
    })),
  }),
};
