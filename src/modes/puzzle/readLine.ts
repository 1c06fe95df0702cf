import { accept, CLASSIC, COLUMNS, refuse } from "../../engine";
import type { Command } from "../../platform/command";
import {
  type Context,
  contextsWith,
  find,
  finish,
  furthest,
  hasRange,
  isCyrillic,
  latinLookalikeIn,
  letterOf,
  numberOf,
  type Reading,
  readSquares,
  type Worded,
  type Words,
  withoutIdle,
  worded,
  wordsOf,
} from "../../platform/input";
import type { PuzzleView } from "./model";
import { cycling, filling, squaresAlong, squaresTowards } from "./moves";
import type { Line, Mark } from "./rules";
import { t } from "./words";
import { entryText } from "./words/entry";

type PuzzleWords = typeof entryText.vocabulary;

const contexts = contextsWith<PuzzleWords>([entryText]);

/** Reads what follows "row" or "column". */
function readLane(kind: Line["kind"], [word = "", ...rest]: Words, context: Context): Reading<Line> {
  const { variant, columns } = context;
  if (word === "") return refuse({ reason: "squareMissing" });
  if (kind === "row") {
    const row = numberOf(word, context);
    return row && row <= variant.rows
      ? finish({ kind, index: row - 1 }, rest)
      : refuse({ reason: "noSuchRow", row: word });
  }
  const letter = find(columns, [word])?.meaning;
  const index = letter ? COLUMNS.indexOf(letter) : Infinity;
  return index < variant.columns
    ? finish({ kind, index }, rest)
    : refuse({ reason: "noSuchColumn", column: letterOf(word, context) });
}

function readMarking(
  mark: Mark,
  words: Words,
  isRange: boolean,
  view: PuzzleView,
  context: Context,
): Reading<Command> {
  const lane = find(context.lanes, words);
  if (lane) {
    const line = readLane(lane.meaning, lane.rest, context);
    if (!line.ok) return line;
    const squares = squaresAlong(view, line.value);
    return accept(mark === "unknown" ? { type: "mark", mark, squares } : filling(view, mark, squares));
  }
  const read = readSquares(words, context);
  if (!read.ok) return read;
  const [from, to, ...others] = read.value;
  if (!isRange || !to) return accept({ type: "mark", mark, squares: read.value });
  const squares = squaresTowards(view, from, to);
  return others.length === 0 && squares.includes(to)
    ? accept({ type: "mark", mark, squares })
    : refuse({ reason: "worded", text: t.puzzle.notARun });
}

/** Reads "ship C5 C6", "water A1 to A4", "water row 3", "erase C5", "C5" or "redo". Nothing for any other line. */
function readInContext(
  line: string,
  view: PuzzleView,
  context: Context & PuzzleWords,
): Reading<Command> | undefined {
  const typed = wordsOf(line, context);
  if (!typed.ok) return undefined;
  const words = withoutIdle(context.fillers, typed.value, context);
  const verb = find(context.puzzle, words);
  if (verb?.meaning === "redo") return finish({ type: "redo" }, verb.rest);
  // "clear" alone starts again.
  if (verb?.rest.length === 0 && find(context.verbs, words)) return undefined;
  const lookalike = latinLookalikeIn(words, context);
  if (verb && lookalike && isCyrillic(words[0])) return refuse(lookalike);
  const first = typed.value.findIndex((word) => /\d/.test(word) || numberOf(word, context));
  const isRange = hasRange(typed.value.slice(first), context);
  if (verb) return readMarking(verb.meaning, verb.rest, isRange, view, context);
  const squares = readSquares(words, context);
  if (!squares.ok) return undefined;
  if (lookalike) return refuse(lookalike);
  return squares.value.length === 1
    ? accept(cycling(view, squares.value[0]))
    : refuse({ reason: "worded", text: t.puzzle.markMissing });
}

export function readPuzzleLine(line: string, view: PuzzleView): Worded<Command> | undefined {
  const variant = { ...CLASSIC, columns: view.puzzle.columns, rows: view.puzzle.rows };
  const read = contexts(variant)
    .map((context) => readInContext(line, view, context))
    .reduce(furthest);
  return read && worded(read, variant);
}
