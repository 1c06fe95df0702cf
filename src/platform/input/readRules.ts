import {
  accept,
  CLASSIC,
  HOUSE_RULES,
  type HouseRules,
  RULE_NAMES,
  type Rule,
  type Rules,
  refuse,
  withArmsRule,
} from "../../engine";
import type { Reading } from "./refusal";
import type { Context } from "./vocabulary";
import { findAll, type Words } from "./words";

const valuesIn = (names: Words, rule: Rule): Words =>
  HOUSE_RULES[rule].filter((value) => names.includes(value));

/** The rules that these values choose, such as "salvo" or "apart". Other names are passed over. */
export function rulesNamed(names: Words): Partial<HouseRules> {
  return Object.fromEntries(
    RULE_NAMES.flatMap((rule) => valuesIn(names, rule).map((value) => [rule, value])),
  );
}

/** Reads "salvo, no touching", "turn again" or "classic". */
export function readRules(words: Words, context: Context): Reading<Partial<Rules>> {
  const { meaning: names, rest } = findAll(context.rules, words);
  if (rest[0] !== undefined) return refuse({ reason: "unknownRule", word: rest[0] });
  const unsettled = RULE_NAMES.find((rule) => {
    const { length } = valuesIn(names, rule);
    return length > 1 || (length === 0 && names.includes(rule));
  });
  const named = rulesNamed(names);
  return unsettled
    ? refuse({ reason: "ruleNeedsOneValue", rule: unsettled })
    : accept(names.includes("classic") ? { ...CLASSIC, ...withArmsRule(named, CLASSIC) } : named);
}
