import { CLASSIC, HOUSE_RULES, RULE_NAMES, type Rule, type Rules } from "../engine";
import { t } from "./catalogue";

type Value = Rules[Rule];

/** The names of the rules that differ from the classic game. */
export function houseRuleNames(rules: Rules): readonly string[] {
  return RULE_NAMES.filter((rule) => rules[rule] !== CLASSIC[rule]).map(
    (rule) => t.rules.choice[rules[rule]].name,
  );
}

export function rulesText(next: Rules, current: Rules | undefined): string {
  const line = (value: Value, isChosen: boolean): string =>
    `${isChosen ? "(*)" : "( )"} ${value}: ${t.rules.choice[value].meaning}`;
  return [
    ...(current ? [t.rules.current(houseRuleNames(current))] : []),
    t.rules.next,
    ...RULE_NAMES.map((rule) =>
      HOUSE_RULES[rule].map((value) => line(value, value === next[rule])).join("\n"),
    ),
  ].join("\n\n");
}
