import * as v from "valibot";
import { SeriesSchema } from "../../match/documents/save";
import {
  type Collection,
  CountSchema,
  DraftSchema,
  hexSchema,
  RulesSchema,
  SeatSchema,
} from "../../platform/storage";
import type { DuelSave } from "./model";
import { entryText } from "./words/entry";

/** The transcript is checked again, message by message, when the game is resumed. Version 3 added the series. */
export const DUEL: Collection<DuelSave> = {
  name: "duel",
  label: () => entryText.stored,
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
  itemLabel: () => entryText.duels,
  // Two tabs of one browser may be the two sides of one game.
  idOf: ({ id, isHost }) => `${id}.${isHost ? "host" : "guest"}`,
  historyOf: ({ transcript }) => transcript.join(),
};
