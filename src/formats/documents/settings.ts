import * as v from "valibot";
import { MOTIONS, PACES, type Settings } from "../../game/model";
import type { Format } from "./format";
import { NameSchema, pairOf, RulesSchema } from "./schemas";

export const SETTINGS: Format<Settings> = {
  what: "settings",
  version: 1,
  limit: 2000,
  schema: v.pipe(
    v.object({
      version: v.literal(1),
      pace: v.picklist(PACES),
      muted: v.boolean(),
      volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
      motion: v.picklist(MOTIONS),
      names: pairOf(NameSchema),
      ...RulesSchema.entries,
    }),
    v.transform(({ version: _, ...settings }) => settings),
  ),
  write: ({ pace, muted, volume, motion, names, turn, spacing, ending }) => ({
    pace,
    muted,
    volume,
    motion,
    names,
    turn,
    spacing,
    ending,
  }),
};
