import {
  type Attempt,
  accept,
  bySeat,
  CLASSIC,
  checkVariant,
  type HouseRules,
  isArmsClash,
  isSameRules,
  isSameVariant,
  presetOf,
  presetRules,
  RULE_NAMES,
  refuse,
  type VariantRefusal,
  withArmsRule,
} from "../../engine";
import type { Command } from "../command";
import { customDraftOf, isSameDraft, plainName, type Settings, withoutHiddenLand } from "./settings";

export type SettingsRefusal =
  { readonly reason: "armsClash" } | { readonly reason: "badVariant"; readonly fault: VariantRefusal };

type SetCommand = Extract<Command, { type: "set" }>;

export const changesRules = ({ preset, settings }: SetCommand): boolean =>
  preset !== undefined || Object.keys(settings).some((name) => name in CLASSIC);

/** The player's own value for each rule that is now as the preset brought it. */
function overruledIn(settings: Settings): Partial<HouseRules> {
  const brought = presetRules(presetOf(settings) ?? "classic");
  return Object.fromEntries(
    RULE_NAMES.filter((rule) => brought[rule] === settings[rule]).map((rule) => [
      rule,
      settings.ownRules?.[rule] ?? CLASSIC[rule],
    ]),
  );
}

/** Keeps a custom board when it is chosen. One that came by a link or an import is kept as it is left, if there is room. */
function customKept(before: Settings, after: Settings): Partial<Settings> {
  const { custom, draft } = before;
  const [left, chosen] = [customDraftOf(before), customDraftOf(after)];
  if (!presetOf(after)) {
    if (draft && isSameDraft(withoutHiddenLand(draft), chosen)) return { custom: chosen, draft: undefined };
    const isBorrowed = custom && isSameVariant(left, chosen) && !isSameVariant(custom, chosen);
    return isBorrowed ? {} : { custom: chosen };
  }
  if (presetOf(before) || (custom && isSameDraft(custom, left))) return {};
  return custom ? { draft: draft ?? left } : { custom: left };
}

/** All that a command changes in the settings. Leaving a preset gives back the rules that it overruled. */
export function settingsChange(
  before: Settings,
  command: SetCommand,
): Attempt<Partial<Settings>, SettingsRefusal> {
  const { names } = command.settings;
  if (!changesRules(command))
    return accept({
      ...command.settings,
      ...(names && { names: bySeat((seat) => plainName(names[seat]).trim()) }),
    });
  if (isArmsClash(command.settings)) return refuse({ reason: "armsClash" });
  const [overruled, named] = [overruledIn(before), withArmsRule(command.settings, before)];
  const brought = command.preset && { ...overruled, ...presetRules(command.preset) };
  const change = withArmsRule({ ...brought, ...named }, before);
  const after = { ...before, ...change };
  const fault = isSameRules(after, before) ? undefined : checkVariant(after);
  if (fault) return refuse({ reason: "badVariant", fault });
  const own = { ...before, ...overruled, ...named };
  const unusual = RULE_NAMES.filter((rule) => own[rule] !== CLASSIC[rule]).map((rule) => [rule, own[rule]]);
  const ownRules = unusual.length > 0 ? Object.fromEntries(unusual) : undefined;
  return accept({ ...change, ...customKept(before, after), ownRules });
}
