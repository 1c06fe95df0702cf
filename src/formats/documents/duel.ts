import * as v from "valibot";
import type { DuelSave } from "../../game/model";
import { hexSchema } from "../schemas";
import type { Format } from "./format";
import { CountSchema, DraftSchema, RulesSchema, SeatSchema, VersionSchema } from "./schemas";

/** The transcript is checked again, message by message, when the game is resumed. */
export const DUEL: Format<DuelSave> = {
  what: "game",
  version: 2,
  limit: 200_000,
  schema: v.pipe(
    v.object({
      version: VersionSchema,
      id: hexSchema(16),
      rules: RulesSchema,
      isHost: v.boolean(),
      first: v.optional(SeatSchema),
      secret: hexSchema(64),
      ships: DraftSchema,
      transcript: v.array(v.strictTuple([SeatSchema, v.string()])),
      savedAt: CountSchema,
    }),
    v.transform(({ version: _, ...save }): DuelSave => save),
  ),
  write: ({ id, rules, isHost, first, secret, ships, transcript, savedAt }) => ({
    id,
    rules,
    isHost,
    first,
    secret,
    ships,
    transcript,
    savedAt,
  }),
};
