import { type Rule, type Rules, WEAPONS, weaponsIn } from "../../engine";
import { t } from "../words";

/** How to play by these rules: each step's name, and its sentences. */
export function howToSteps(rules: Rules): readonly (readonly [string, string])[] {
  const { hide, hunt, win } = t.howTo;
  const meaning = (rule: Rule): string => t.rules.choice[rules[rule]].meaning;
  return [
    [hide.name, `${hide.text} ${meaning("spacing")}`],
    [hunt.name, `${meaning("turn")} ${hunt.text} ${meaning("reveal")}`],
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
