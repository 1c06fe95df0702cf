import * as v from "valibot";
import type { DuelSave } from "../../game/model";
import { hexSchema } from "../schemas";
import type { Format } from "./format";
import { SeriesSchema } from "./save";
import { CountSchema, DraftSchema, RulesSchema, SeatSchema } from "./schemas";

/** The transcript is checked again, message by message, when the game is resumed. Version 3 added the series. */
export const DUEL: Format<DuelSave> = {
  what: "game",
  version: 3,
  limit: 200_000,
  schema: v.pipe(
    v.object({
      version: v.picklist([1, 2, 3]),
      id: hexSchema(16),
      rules: RulesSchema,
      isHost: v.boolean(),
      first: v.optional(SeatSchema),
      series: v.optional(SeriesSchema),
      secret: hexSchema(64),
      ships: DraftSchema,
      transcript: v.array(v.strictTuple([SeatSchema, v.string()])),
      savedAt: CountSchema,
    }),
    v.transform(({ version: _, ...save }): DuelSave => save),
  ),
  write: ({ id, rules, isHost, first, series, secret, ships, transcript, savedAt }) => ({
    id,
    rules,
    isHost,
    first,
    series,
    secret,
    ships,
    transcript,
    savedAt,
  }),
};
