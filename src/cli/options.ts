import { type Command, InvalidArgumentError, Option } from "commander";
import { PRIORS } from "../bots";
import { CLASSIC, HOUSE_RULES, isArmsClash, RULE_NAMES, type Rule, type Rules } from "../engine";
import { variantRefusalText } from "../match/text";
import { t } from "../match/words";
import { MISSION_COUNT, readMissionNumber } from "../modes/campaign/progress";
import { type Choices, chosenRules, readSeed, readVariantOption } from "../platform/input";
import { terminalText } from "./words";

export function reject(reason: string): never {
  throw new InvalidArgumentError(reason);
}

export const seedOption = (): Option =>
  new Option("--seed <number>", terminalText.help.seed).argParser(
    (text) => readSeed(text) ?? reject(terminalText.error.seed),
  );

export const priorOption = (): Option =>
  new Option("--prior <prior>", terminalText.help.prior).choices(PRIORS).default(PRIORS[0]);

/** The house rules that bear on a single fleet. */
export const FLEET_RULES = ["spacing", "reveal", "miss"] as const;

function ruleOption(rule: Rule): Option {
  const meanings = HOUSE_RULES[rule].map((value) => `${value}: ${t.rules.choice[value].meaning}`);
  return new Option(`--${rule} <rule>`, meanings.join(" ")).choices(HOUSE_RULES[rule]);
}

const VARIANT_FLAGS = [
  ["variant", "name"],
  ["board", "size"],
  ["fleet", "lengths"],
  ["land", "squares"],
] as const;

export const missionOption = (): Option =>
  new Option("--mission <number>", terminalText.help.mission)
    .argParser((text) => readMissionNumber(text) ?? reject(terminalText.error.range(MISSION_COUNT)))
    .conflicts(["vs", ...RULE_NAMES, ...VARIANT_FLAGS.map(([name]) => name)]);

/** Adds the flags that choose a variant, and one for each of these house rules. */
export function withRuleOptions(command: Command, rules: readonly Rule[]): Command {
  for (const [name, value] of VARIANT_FLAGS) {
    command.option(`--${name} <${value}>`, terminalText.help[name], (text: string, before: unknown) => {
      // Land adds up over several flags.
      const read = readVariantOption(name, name === "land" ? `${before ?? ""} ${text}` : text);
      return read.ok ? read.value : reject(read.refusal);
    });
  }
  for (const rule of rules) command.addOption(ruleOption(rule));
  return command;
}

/** The rules that the flags choose. If no game can be played under them, that is a usage error. */
export function rulesFrom(choices: Choices, command: Command): Rules {
  if (isArmsClash(choices)) return command.error(terminalText.error.failed(t.armsClash));
  const chosen = chosenRules(choices);
  if (!chosen.ok) return command.error(terminalText.error.failed(variantRefusalText(chosen.refusal)));
  return { ...CLASSIC, ...chosen.value };
}
