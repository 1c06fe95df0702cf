import * as v from "valibot";
import { rulesIn } from "../../engine";
import { MOTIONS, PACES, type Settings } from "../../game/model";
import type { Format } from "./format";
import { NameSchema, pairOf, RULE_ENTRIES, VersionSchema } from "./schemas";

export const SETTINGS: Format<Settings> = {
  what: "settings",
  version: 2,
  limit: 4000,
  schema: v.pipe(
    v.object({
      version: VersionSchema,
      pace: v.picklist(PACES),
      muted: v.boolean(),
      volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
      motion: v.picklist(MOTIONS),
      names: pairOf(NameSchema),
      ...RULE_ENTRIES,
    }),
    v.transform(({ version: _, ...settings }) => settings),
  ),
  write: ({ pace, muted, volume, motion, names, ...rules }) => ({
    pace,
    muted,
    volume,
    motion,
    names,
    ...rulesIn(rules),
  }),
};
