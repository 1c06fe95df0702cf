import { accept, refuse } from "../../engine";
import {
  type Context,
  contextsWith,
  finish,
  fold,
  furthest,
  isAmong,
  type Line,
  type LineReader,
  numberOf,
  parseLine,
  READERS,
  type Reader,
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

/** The place from 1 of the refit that the words name, by its number or the start of its name; 0 if there is none. */
function choiceAmong(refits: readonly RefitName[], words: Words, context: Context): number {
  const number = words.length === 1 ? numberOf(words[0], context) : undefined;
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
      const at = words.findIndex((word) =>
        isAmong(
          inBoth(({ drop }) => drop),
          word,
        ),
      );
      const choice = choiceAmong(offer, at < 0 ? words : words.slice(0, at), context);
      const drop = at < 0 ? undefined : choiceAmong(refits, words.slice(at + 1), context);
      return accept({ type: "takeRefit", choice, drop });
    },
    skip: (words) => finish({ type: "skipRefit" }, without(idle, words)),
    sail: ([word, ...rest], context) => finish({ type: "sail", course: numberOf(word, context) ?? 0 }, rest),
  };
}

/** Reads a patrol's own verbs and the usual ones, for the page and the terminal alike. */
export function readPatrolLine(line: string, run: RunView, reader: LineReader): Worded<Line> {
  const { variant } = run.sea.course;
  const readers = readersFor(run);
  const verbs = Object.fromEntries(
    (Object.keys(readers) as (keyof typeof readers)[]).map((verb) => [
      verb,
      inBoth((words) => words.verbs[verb]),
    ]),
  );
  const own = contexts(variant)
    .map((context) => parseLine(line, { ...context, verbs: { ...verbs, ...context.verbs } }, readers))
    .reduce(furthest);
  const usual = reader.parse(line, variant);
  // In German one verb both plots and pings, and only what follows it tells which.
  const read =
    !own.ok && (usual.ok || own.refusal.reason === "unknownCommand") ? usual : worded(own, variant);
  if (read.ok && read.value.type === "hint") return refuse(t.lines.refusal.hint);
  return read.ok && read.value.type === "place" ? refuse(t.lines.refusal.place) : read;
}
