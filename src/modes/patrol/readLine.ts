import { accept, refuse } from "../../engine";
import {
  type Context,
  contextsWith,
  find,
  findAnywhere,
  finish,
  fold,
  furthest,
  isQuestion,
  type Line,
  type LineReader,
  listOf,
  numberOf,
  parseLine,
  READERS,
  type Reader,
  type Reading,
  readSquare,
  type Worded,
  type Words,
  without,
  withoutIdle,
  worded,
  wordsOf,
} from "../../platform/input";
import { ENGLISH } from "../../platform/words/catalogue";
import type { RunView } from "./model";
import type { RefitName } from "./rules";
import { t } from "./words";

const contexts = contextsWith([]);

const inBoth = (phrases: (words: typeof t.lines) => string): string =>
  `${phrases(t.lines)}, ${phrases(t[ENGLISH].lines)}`;

/** The number that is all that the words say: "2", "two" or "second one". */
function numberIn(words: Words, context: Context): number | undefined {
  const ordinal = find(t.lines.ordinals, words) ?? find(t[ENGLISH].lines.ordinals, words);
  if (ordinal?.rest.length === 0) return Number(ordinal.meaning);
  return words.length === 1 ? numberOf(words[0], context) : undefined;
}

/** The place from 1 of the refit that the words name, by its number or the start of its name; 0 if there is none. */
function choiceAmong(refits: readonly RefitName[], words: Words, context: Context): number {
  const number = numberIn(words, context);
  const isNamed = (name: string): boolean => {
    const read = wordsOf(name, context);
    const plain = read.ok ? withoutIdle(context.fillers, read.value, context) : [];
    return `${fold(plain.join(" "))} `.startsWith(`${fold(words.join(" "))} `);
  };
  const named = refits.filter((refit) =>
    [t, t[ENGLISH]].some(({ names }) => isNamed(names.refit[refit].name)),
  );
  return number ?? (named[0] && named.length === 1 ? refits.indexOf(named[0]) + 1 : 0);
}

/** Whether a choice is open, and is there, is for the machine to say. */
function readersFor({ offer, refits }: RunView): Readonly<Record<keyof typeof t.lines.verbs, Reader>> {
  const idle = inBoth((words) => words.idle);
  return {
    plot(words, context) {
      const read = READERS.place(words, context);
      if (!read.ok) return read;
      return read.value.type === "place"
        ? accept({ type: "plot", ship: read.value.ship, placement: read.value.placement })
        : refuse({ reason: "shipMissing" });
    },
    take(all, context) {
      const words = without(idle, all);
      const swap = findAnywhere(
        inBoth(({ drop }) => drop),
        words,
      );
      const choice = choiceAmong(offer, swap?.before ?? words, context);
      return accept({ type: "takeRefit", choice, drop: swap && choiceAmong(refits, swap.rest, context) });
    },
    skip: (words) => finish({ type: "skipRefit" }, without(idle, words)),
    sail(words, context) {
      const others = inBoth(({ verbs }) => `${verbs.sail}, ${verbs.take}`);
      const named = without(`${idle}, ${others}, ${context.fillers}, for`, words);
      return accept({ type: "sail", course: numberIn(named, context) ?? 0 });
    },
    status: (words) => finish({ type: "show", what: "ships" }, words),
  };
}

/** In order of precedence, since "take course 1" sails. */
const VERBS = ["sail", "skip", "plot", "take", "status"] as const;

const MOVES: readonly Line["type"][] = ["plot", "takeRefit", "skipRefit", "sail"];

/** Whether a reading is a move of a patrol's own, and names all that it needs. */
const isWholeMove = (read: Reading<Line>): boolean =>
  read.ok && MOVES.includes(read.value.type) && !Object.values(read.value).includes(0);

/** A line with its verb first, and no everyday words before it: from "ok, I'll take 2", or „2 nehmen“. */
function withVerbFirst(line: string, context: Context): string {
  const { chatter, leadIns, fillers, verbs } = context;
  const trimmed = (words: Words): Words => {
    const rest = find({ chatter, leadIns, fillers, take: verbs.take ?? "" }, words)?.rest;
    return rest && !readSquare(words, context).ok ? trimmed(rest) : words;
  };
  const typed = wordsOf(line, context);
  for (const verb of VERBS) {
    const found = typed.ok && findAnywhere(verbs[verb] ?? "", typed.value);
    if (!found) continue;
    const before = trimmed(found.before);
    if (
      findAnywhere(
        inBoth(({ andThen }) => andThen),
        before.slice(1),
      )
    )
      return "";
    return [listOf(verbs[verb])[0], ...found.rest, ...before].join(" ").replaceAll(" '", "'");
  }
  return "";
}

/** Reads a patrol's own verbs and the usual ones, for the page and the terminal alike. */
export function readPatrolLine(line: string, run: RunView, reader: LineReader): Worded<Line> {
  const { variant } = run.sea.course;
  const readers = readersFor(run);
  const verbs = Object.fromEntries(VERBS.map((verb) => [verb, inBoth((words) => words.verbs[verb])]));
  const both = contexts(variant).map((context) => ({ ...context, verbs: { ...verbs, ...context.verbs } }));
  const asTyped = both.map((context) => parseLine(line, context, readers));
  const move =
    asTyped.find(isWholeMove) ??
    both.map((context) => parseLine(withVerbFirst(line, context), context, readers)).find(isWholeMove);
  if (move) return worded(isQuestion(line) ? refuse({ reason: "question" }) : move, variant);

  const own = asTyped.reduce(furthest);
  const usual = reader.parse(line, variant);
  // Only what follows tells "take C5" from "take 2", and in German a plot from a ping.
  const isUsual = usual.ok || (!own.ok && own.refusal.reason === "unknownCommand");
  const read = isUsual ? usual : worded(own, variant);
  if (read.ok && read.value.type === "hint") return refuse(t.lines.refusal.hint);
  return read.ok && read.value.type === "place" ? refuse(t.lines.refusal.place) : read;
}
