import { CLASSIC, HOUSE_RULES, RULE_NAMES, type Rule, type Rules } from "../engine";

type Value = Rules[Rule];

export const RULE_TITLES: Readonly<Record<Rule, string>> = {
  turn: "Shots",
  spacing: "Ships",
  ending: "Ending",
};

/** Each choice's name, and what it means in one line. */
export const RULE_WORDS: Readonly<Record<Value, readonly [name: string, meaning: string]>> = {
  one: ["One a turn", "Each player fires one shot a turn."],
  again: ["Fire again", "Keep firing until you miss."],
  salvo: ["Salvo", "Fire one shot for each ship you have afloat, all at once."],
  touch: ["May touch", "Ships may lie side by side."],
  apart: ["No touching", "Ships may not touch, even at a corner."],
  round: ["Finish the round", "If both fleets sink in the same round, it is a draw."],
  first: ["First to sink", "The first to sink a fleet wins at once. There are no draws."],
};

/** The names of the rules that differ from the classic game. */
export function houseRuleNames(rules: Rules): readonly string[] {
  return RULE_NAMES.filter((rule) => rules[rule] !== CLASSIC[rule]).map((rule) => RULE_WORDS[rules[rule]][0]);
}

export function rulesText(next: Rules, current: Rules | undefined): string {
  const line = (value: Value, isChosen: boolean): string =>
    `${isChosen ? "(*)" : "( )"} ${value}: ${RULE_WORDS[value][1]}`;
  return [
    ...(current ? [`This game: ${houseRuleNames(current).join(", ") || "classic rules"}.`] : []),
    'For the next new game. To change one, type "rules salvo", say.',
    ...RULE_NAMES.map((rule) =>
      HOUSE_RULES[rule].map((value) => line(value, value === next[rule])).join("\n"),
    ),
  ].join("\n\n");
}
