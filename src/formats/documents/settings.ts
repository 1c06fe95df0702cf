import * as v from "valibot";
import { rulesIn } from "../../engine";
import { DEFAULT_SETTINGS, MOTIONS, PACES, type Settings } from "../../game/model";
import type { Format } from "./format";
import { NameSchema, pairOf, RULE_ENTRIES, VersionSchema } from "./schemas";

const MAX_LANGUAGE_LENGTH = 12;

const VolumeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const SETTINGS: Format<Settings> = {
  what: "settings",
  version: 2,
  limit: 4000,
  schema: v.pipe(
    v.object({
      version: VersionSchema,
      pace: v.picklist(PACES),
      muted: v.boolean(),
      volume: VolumeSchema,
      music: v.optional(VolumeSchema, DEFAULT_SETTINGS.music),
      vibration: v.optional(v.boolean(), DEFAULT_SETTINGS.vibration),
      motion: v.picklist(MOTIONS),
      names: pairOf(NameSchema),
      language: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_LANGUAGE_LENGTH))),
      ...RULE_ENTRIES,
    }),
    v.transform(({ version: _, ...settings }) => settings),
  ),
  write: ({ pace, muted, volume, music, vibration, motion, names, language, ...rules }) => ({
    pace,
    muted,
    volume,
    music,
    vibration,
    motion,
    names,
    ...(language && { language }),
    ...rulesIn(rules),
  }),
};
