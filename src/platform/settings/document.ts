import * as v from "valibot";
import {
  fleetOf,
  HOUSE_RULES,
  type HouseRules,
  isSameVariant,
  LENGTHS,
  MOST_SHIPS,
  presetOf,
  RULE_NAMES,
  rulesIn,
  variantIn,
} from "../../engine";
import {
  FractionSchema,
  isSame,
  NameSchema,
  pairOf,
  RULE_ENTRIES,
  ShipSchema,
  type Single,
  VariantSchema,
} from "../storage";
import { t } from "../words";
import { customDraftOf, DEFAULT_SETTINGS, MOTIONS, PACES, playable, type Settings } from "./settings";

const MAX_LANGUAGE_LENGTH = 12;

/** The editor counts each length by itself, so a draft may have more ships than a game can. */
const MOST_DRAFT_SHIPS = MOST_SHIPS * new Set(Object.values(LENGTHS)).size;

const CustomSchema = v.object({
  ...VariantSchema.entries,
  fleet: v.pipe(
    v.array(ShipSchema),
    v.maxLength(MOST_DRAFT_SHIPS),
    v.transform((ships) => fleetOf(ships.map((ship) => LENGTHS[ship]))),
  ),
  spacing: RULE_ENTRIES.spacing,
});

const OwnRulesSchema = v.object(
  Object.fromEntries(RULE_NAMES.map((rule) => [rule, v.exactOptional(v.picklist(HOUSE_RULES[rule]))])),
) as v.GenericSchema<unknown, Partial<HouseRules>>;

/** Takes each setting that was left at its default here. */
function mergeSettings(ours: Settings, theirs: Settings): Settings {
  const defaults = new Map(Object.entries(DEFAULT_SETTINGS));
  const chosen = Object.entries(ours).filter(([name, value]) => !isSame(value, defaults.get(name)));
  const variant = variantIn(isSameVariant(ours, DEFAULT_SETTINGS) ? theirs : ours);
  return playable({ ...theirs, ...Object.fromEntries(chosen), ...variant });
}

const entriesOf = (settings: Settings): readonly string[] =>
  Object.entries(settings).map((entry) => JSON.stringify(entry));

export const SETTINGS: Single<Settings> = {
  name: "settings",
  label: () => t.stored.settings,
  version: 3,
  limit: 8000,
  schema: v.pipe(
    v.object({
      version: v.picklist([1, 2, 3]),
      pace: v.picklist(PACES),
      muted: v.boolean(),
      volume: FractionSchema,
      music: v.optional(FractionSchema, DEFAULT_SETTINGS.music),
      vibration: v.optional(v.boolean(), DEFAULT_SETTINGS.vibration),
      motion: v.picklist(MOTIONS),
      names: pairOf(NameSchema),
      language: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_LANGUAGE_LENGTH))),
      ownRules: v.exactOptional(OwnRulesSchema),
      custom: v.exactOptional(CustomSchema),
      draft: v.exactOptional(CustomSchema),
      ...RULE_ENTRIES,
    }),
    // Before version 3, the only custom board was the one in use.
    v.transform(({ version, ...settings }) =>
      version < 3 && !presetOf(settings) ? { ...settings, custom: customDraftOf(settings) } : settings,
    ),
  ),
  write: ({ pace, muted, volume, music, vibration, motion, names, ...rest }) => {
    const { language, ownRules, custom, draft } = rest;
    const always = { pace, muted, volume, music, vibration, motion, names };
    const whereSet = Object.entries({ language, ownRules, custom, draft }).filter(([, value]) => value);
    return { ...always, ...Object.fromEntries(whereSet), ...rulesIn(rest) };
  },
  initial: DEFAULT_SETTINGS,
  merge: mergeSettings,
  items: (settings) => [
    [t.item.settings, entriesOf(settings).filter((entry) => !entriesOf(DEFAULT_SETTINGS).includes(entry))],
  ],
};
