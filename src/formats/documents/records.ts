import * as v from "valibot";
import { BOT_NAMES, HIGH_SCORES, INITIALS, RECENT_GAMES, type Records } from "../../game/model";
import { MAX_REPLAY_LENGTH } from "../replayCode";
import type { Format } from "./format";
import { CountSchema, PlayerSchema, pairOf, SeatSchema } from "./schemas";

const BotSchema = v.picklist(BOT_NAMES);
const InitialsSchema = v.pipe(v.string(), v.regex(INITIALS));

const ResultSchema = v.variant("kind", [
  v.object({ kind: v.literal("won"), winner: SeatSchema, by: v.picklist(["sinking", "resignation"]) }),
  v.object({ kind: v.literal("draw") }),
]);

const PastGameSchema = v.object({
  id: v.string(),
  at: CountSchema,
  players: pairOf(PlayerSchema),
  result: ResultSchema,
  hinted: v.boolean(),
  replay: v.pipe(v.string(), v.maxLength(MAX_REPLAY_LENGTH)),
});

export const RECORDS: Format<Records> = {
  what: "records",
  version: 1,
  limit: 64_000,
  schema: v.pipe(
    v.object({
      version: v.literal(1),
      initials: InitialsSchema,
      highScores: v.pipe(
        v.array(v.object({ id: v.string(), initials: InitialsSchema, score: CountSchema, bot: BotSchema })),
        v.maxLength(HIGH_SCORES),
      ),
      standings: v.record(
        BotSchema,
        v.object({
          wins: CountSchema,
          losses: CountSchema,
          draws: CountSchema,
          fewest: v.optional(CountSchema),
        }),
      ),
      recent: v.pipe(v.array(PastGameSchema), v.maxLength(RECENT_GAMES)),
    }),
    v.transform(
      ({ initials, highScores, standings, recent }): Records => ({ initials, highScores, standings, recent }),
    ),
  ),
  write: ({ initials, highScores, standings, recent }) => ({
    initials,
    highScores: highScores.map(({ id, initials, score, bot }) => ({ id, initials, score, bot })),
    standings: Object.fromEntries(BOT_NAMES.map((bot) => [bot, standings[bot]])),
    recent: recent.map(({ id, at, players, result, hinted, replay }) => ({
      id,
      at,
      players,
      result,
      hinted,
      replay,
    })),
  }),
};
