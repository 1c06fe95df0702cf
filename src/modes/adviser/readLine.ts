import {
  type Answer,
  type Chart,
  checkAnswer,
  type FleetRules,
  type Square,
  type StatedAnswer,
} from "../../engine";
import {
  type Context,
  contextsWith,
  find,
  furthest,
  isQuestion,
  listOf,
  readAnswer,
  type Worded,
  without,
  worded,
  wordsOf,
} from "../../platform/input";
import { t } from "../../platform/words";
import { entryText } from "./words/entry";

type Words = typeof entryText.vocabulary;

export type AssistCommand = keyof Words["assist"];

const contexts = contextsWith<Words>([entryText]);

function readCommand(line: string, context: Context & Words): AssistCommand | undefined {
  const words = wordsOf(line, context);
  if (!words.ok) return undefined;
  if (words.value.length === 0 && isQuestion(line)) return "help";
  const found = find(context.assist, without(context.fillers, words.value));
  if (found?.rest.length !== 0) return undefined;
  return !isQuestion(line) || ["help", "board", "ships"].includes(found.meaning) ? found.meaning : undefined;
}

/** The adviser's own command that the whole line is, if it is one. */
export const readAssistCommand = (line: string): AssistCommand | undefined =>
  contexts()
    .map((context) => readCommand(line, context))
    .find(Boolean);

/** Reads an answer, and leaves it to be checked. With nothing called, it may name its square. */
export const readStatedAnswer = (
  line: string,
  rules: FleetRules,
  called?: Square,
): Worded<StatedAnswer & { readonly square?: Square }> =>
  worded(
    contexts(rules)
      .map((context) => readAnswer(line, called, context, rules.miss === "echo"))
      .reduce(furthest),
    rules,
  );

/** Reads "3" or "echo 3" as a miss with that echo. */
export function readEcho(line: string, rules: FleetRules, called?: Square): Worded<StatedAnswer> | undefined {
  const stated = readStatedAnswer(`${listOf(t.vocabulary.answers.miss)[0]}, ${line}`, rules, called);
  return rules.miss === "echo" && stated.ok && stated.value.echo !== undefined ? stated : undefined;
}

export function readCheckedAnswer(
  line: string,
  called: Square,
  chart: Chart,
  rules: FleetRules,
): Worded<Answer> {
  const stated = readEcho(line, rules, called) ?? readStatedAnswer(line, rules, called);
  return stated.ok ? worded(checkAnswer(stated.value, called, chart, rules), rules) : stated;
}
