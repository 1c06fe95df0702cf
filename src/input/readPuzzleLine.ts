import { accept, COLUMNS, refuse } from "../engine";
import { type Command, cycling, filling, type PuzzleView, squaresAlong, squaresTowards } from "../game";
import type { Line, Mark } from "../puzzle";
import { numberOf, readSquares } from "./readSquares";
import type { Reading } from "./refusal";
import type { Context } from "./vocabulary";
import { find, finish, type Words, without, wordsOf } from "./words";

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
    : refuse({ reason: "noSuchColumn", column: word.toUpperCase() });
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
    : refuse({ reason: "notARun" });
}

/** Reads "ship C5 C6", "water A1 to A4", "water row 3", "erase C5", "C5" or "redo". Nothing for any other line. */
export function readPuzzleLine(
  line: string,
  view: PuzzleView,
  context: Context,
): Reading<Command> | undefined {
  const typed = wordsOf(line);
  if (!typed.ok) return undefined;
  const words = without(context.fillers, typed.value);
  const verb = find(context.puzzle, words);
  if (verb?.meaning === "redo") return finish({ type: "redo" }, verb.rest);
  // "clear" alone starts again.
  if (verb?.rest.length === 0 && find(context.verbs, words)) return undefined;
  const isRange = without(context.ranges, typed.value).length < typed.value.length;
  if (verb) return readMarking(verb.meaning, verb.rest, isRange, view, context);
  const squares = readSquares(words, context);
  if (!squares.ok) return undefined;
  return squares.value.length === 1
    ? accept(cycling(view, squares.value[0]))
    : refuse({ reason: "markMissing" });
}
