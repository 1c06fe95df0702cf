import {
  CLASSIC,
  HOUSE_RULES,
  type HouseRules,
  presetOf,
  presetRules,
  RULE_NAMES,
  type Rule,
  type Rules,
  WEAPONS,
  wayOf,
  weaponsIn,
} from "../../engine";
import { categoryOf } from "../model";
import { t } from "../words";

type Value = Rules[Rule];

export const changedRuleNames = (rules: HouseRules, usual: HouseRules = CLASSIC): readonly string[] =>
  RULE_NAMES.filter((rule) => rules[rule] !== usual[rule])
    // The arsenal's turn goes without saying.
    .filter((rule) => rule !== "turn" || rules.arms !== "arsenal")
    .map((rule) => t.rules.choice[rules[rule]].name);

/** What differs from the classic game: the variant, and then each rule that its preset does not bring. */
export function houseRuleNames(rules: Rules): readonly string[] {
  const variant = presetOf(rules) ?? "custom";
  const changed = changedRuleNames(rules, { ...CLASSIC, ...presetRules(presetOf(rules) ?? "classic") });
  return variant === "classic" ? changed : [t.variant[variant], ...changed];
}

/** As `houseRuleNames`, with the rules that a preset brings spelt out. */
export function allRuleNames(rules: Rules): readonly string[] {
  return [...new Set([...houseRuleNames(rules), ...changedRuleNames(rules)])];
}

export const variantText = (rules: Rules): string =>
  t.rules.variant(t.variant[presetOf(rules) ?? "custom"], t.variantSummary(rules));

/** What a player types to choose it. */
const wordFor = (value: Value): string => t.vocabulary.rules[value].split(", ")[0] ?? value;

export function rulesText(next: Rules, current: Rules | undefined): string {
  const line = (value: Value, isChosen: boolean): string =>
    `${isChosen ? "(*)" : "( )"} ${wordFor(value)}: ${t.rules.choice[value].meaning}`;
  return [
    ...(current ? [t.rules.current(allRuleNames(current))] : []),
    t.rules.next,
    variantText(next),
    ...RULE_NAMES.map((rule) =>
      HOUSE_RULES[rule].map((value) => line(value, value === next[rule])).join("\n"),
    ),
  ].join("\n\n");
}

/** As `houseRuleNames`, but the variant is named even when it is the classic one. */
export function choiceNames(rules: Rules): readonly string[] {
  const way = wayOf(rules);
  if (way) return [t.variant[way]];
  return [...(categoryOf(rules) === "classic" ? [t.variant.classic] : []), ...houseRuleNames(rules)];
}

/** How to play by these rules: each step's name, and its sentences. */
export function howToSteps(rules: Rules): readonly (readonly [string, string])[] {
  const { hide, hunt, win } = t.howTo;
  const meaning = (rule: Rule): string => t.rules.choice[rules[rule]].meaning;
  return [
    [hide.name, `${hide.text} ${meaning("spacing")}`],
    [
      hunt.name,
      `${meaning("turn")} ${rules.miss === "echo" ? t.echo.howTo : hunt.text} ${meaning("reveal")}`,
    ],
    [win.name, rules.mission ? t.goal(rules.mission.goal) : `${win.text} ${meaning("ending")}`],
  ];
}

/** The weapons of a game, if it has any; or with no game, all that there are. */
export function arsenalHelp(rules: Rules | undefined): string | undefined {
  const weapons = rules ? weaponsIn(rules) : WEAPONS;
  return weapons.length > 0
    ? [t.arsenalHelp.about, ...weapons.map(t.arsenalHelp.weapon)].join(" ")
    : undefined;
}
