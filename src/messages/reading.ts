import {
  type Answer,
  type AnswerRefusal,
  type Attempt,
  type BoardSize,
  type Chart,
  CLASSIC,
  COLUMNS,
  checkAnswer,
  type FleetRules,
  refuse,
  type Shot,
  type Square,
  type StatedAnswer,
  type Variant,
} from "../engine";
import type { Command, IceServer, PuzzleView } from "../game";
import * as input from "../input";
import { t } from "./catalogue";
import { english } from "./en";

export type { AssistCommand, Choices, Query } from "../input";
export {
  challengeLink,
  chosenRules,
  inviteLink,
  MAX_LINE_LENGTH,
  MAX_QUERY_LENGTH,
  readFragment,
  readMission,
  readSeed,
  replayLink,
  shownAfter,
  variantLink,
} from "../input";

/** A value read from typed text, or the reason in words why it could not be read. */
export type Reading<T> = Attempt<T, string>;

function sentence<Reason extends input.InputReason>(
  refusal: input.InputRefusal<Reason>,
  variant: Variant,
): string {
  const wording: input.InputWording[Reason] = t.inputRefusal[refusal.reason];
  return typeof wording === "string" ? wording : wording(refusal, variant);
}

const worded = <T>(read: input.Reading<T>, variant: Variant = CLASSIC): Reading<T> =>
  read.ok ? read : refuse(sentence(read.refusal, variant));

/** Flags, addresses and arguments are the same in every language. */
const latin = (variant: Variant = CLASSIC): input.Context => ({
  ...english.vocabulary,
  letters: COLUMNS,
  variant,
});

const mixedVocabularies = new Map<input.Vocabulary, input.Vocabulary>();

/** English alone, and then the chosen language with English behind it. */
function contextsOf(variant: Variant): readonly input.Context[] {
  const { vocabulary, columns: letters } = t;
  const plain = { ...english.vocabulary, letters, variant };
  if (vocabulary === english.vocabulary) return [plain];
  const mixed = mixedVocabularies.get(vocabulary) ?? input.backedBy(vocabulary, english.vocabulary);
  mixedVocabularies.set(vocabulary, mixed);
  return [plain, { ...mixed, letters, variant }];
}

const typed = <Read extends input.Reading<unknown> | undefined>(
  read: (context: input.Context) => Read,
  variant: Variant = CLASSIC,
): Read => contextsOf(variant).map(read).reduce(input.furthest);

/** Squares must be on `board`. Given a whole variant, a refusal names its ships too. */
export function parse(line: string, board: BoardSize = CLASSIC): Reading<input.Line> {
  const variant = { ...CLASSIC, ...board };
  return worded(
    typed((context) => input.parse(line, context), variant),
    variant,
  );
}

export function readPuzzleLine(line: string, view: PuzzleView): Reading<Command> | undefined {
  const variant = { ...CLASSIC, columns: view.puzzle.columns, rows: view.puzzle.rows };
  const read = typed((context) => input.readPuzzleLine(line, view, context), variant);
  return read && worded(read, variant);
}

/** Whether a line is a command, or the first letters of one. */
export function beginsCommand(line: string): boolean {
  const verbs = contextsOf(CLASSIC).flatMap(({ verbs }) =>
    Object.values(verbs).flatMap((all) => all.split(", ")),
  );
  return parse(line).ok || verbs.some((verb) => `${verb} `.startsWith(line.toLowerCase()));
}

/** Whether a line is one slip of the finger away from a command. */
export function looksLikeCommand(line: string): boolean {
  const read = typed((context) => input.parse(line, context));
  return !read.ok && read.refusal.reason === "misspeltCommand";
}

/** Reads the value of `--variant`, `--board`, `--fleet` or `--land`. */
export const readVariantOption = (name: keyof typeof input.VARIANT_OPTIONS, text: string): Reading<unknown> =>
  worded<unknown>(input.VARIANT_OPTIONS[name](text, latin()));

export const readIceServers = (text: string): Reading<readonly IceServer[]> =>
  worded(input.readIceServers(text));

export function readShot(text: string, chart: Chart, variant: Variant): Reading<Shot> {
  const read = input.readShot(text, chart, latin(variant));
  // A translated refusal would suggest answers that an argument cannot take.
  const wouldMislead =
    !read.ok && read.refusal.reason === "strayInAnswer" && t.vocabulary !== english.vocabulary;
  return worded(wouldMislead ? refuse({ reason: "notAShot" }) : read, variant);
}

export const readAssistCommand = (line: string): input.AssistCommand | undefined =>
  contextsOf(CLASSIC)
    .map((context) => input.readAssistCommand(line, context))
    .find(Boolean);

export function readAnswer(line: string, called: Square, chart: Chart, rules: FleetRules): Reading<Answer> {
  const stated = typed((context) => input.readAnswer(line, called, context), rules);
  return worded(stated.ok ? checkAnswer(stated.value, called, chart, rules) : stated, rules);
}

/** Reads an answer that may name its square, and leaves it to be checked. */
export const readStatedAnswer = (
  line: string,
  rules: FleetRules,
): Reading<StatedAnswer & { readonly square?: Square }> =>
  worded(
    typed((context) => input.readAnswer(line, undefined, context), rules),
    rules,
  );

export const answerRefusalText = (fault: AnswerRefusal, variant: Variant = CLASSIC): string =>
  sentence(fault, variant);

export function readAddress(query: string): input.Address<string> {
  const address = input.readAddress(query, latin());
  return { ...address, problems: address.problems.map((problem) => sentence(problem, CLASSIC)) };
}
