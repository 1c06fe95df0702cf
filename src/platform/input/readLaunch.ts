import {
  accept,
  columnOf,
  type Edge,
  isLaneWeapon,
  type LaneWeapon,
  type Launch,
  refuse,
  rowOf,
  runsAlongRow,
  type Weapon,
} from "../../engine";
import { withoutIdle } from "./fillers";
import { numberOf, readSquare, readSquares, startsLikeSquare } from "./readSquares";
import type { Reading } from "./refusal";
import type { Context } from "./vocabulary";
import { type Found, find, finish, fold, foldedListOf, isAmong, listOf, type Words, without } from "./words";

/** A row, a column, or the two that meet at a square. Each is counted from zero. */
interface Lanes {
  readonly row?: number;
  readonly column?: number;
}

/** Every edge named anywhere in the words, and the other words. */
function findEdges(words: Words, context: Context): Found<readonly Edge[]> {
  if (words.length === 0) return { meaning: [], rest: [] };
  const first = find(context.edges, words);
  const { meaning, rest } = findEdges(first?.rest ?? words.slice(1), context);
  return first
    ? { meaning: [first.meaning, ...meaning], rest }
    : { meaning, rest: [...words.slice(0, 1), ...rest] };
}

/** Reads "row 5", "5", "column C", "C" or "C5". */
function readLanes(weapon: LaneWeapon, words: Words, context: Context): Reading<Lanes> {
  const { meaning: named, rest = words } = find(context.lanes, words) ?? {};
  const [word = ""] = rest;
  const isRow = numberOf(word, context) !== undefined;
  if (!isRow && (!word || !startsLikeSquare(rest, context))) return refuse({ reason: "laneMissing", weapon });
  const isLone = named !== undefined || (rest.length === 1 && (isRow || !/\d/.test(word)));
  if (named && (named === "row") !== isRow) return refuse({ reason: "laneMissing", weapon });

  // A lone row or column is read as its first square, which checks it against the board.
  const [firstColumn = ""] = listOf(context.columns.A);
  const firstSquare = isRow ? [firstColumn, ...rest] : [word, "1", ...rest.slice(1)];
  const square = readSquare(isLone ? firstSquare : rest, context);
  if (!square.ok) return square;
  const [row, column] = [rowOf(square.value.meaning), columnOf(square.value.meaning)];
  return finish(isLone ? (isRow ? { row } : { column }) : { row, column }, square.value.rest);
}

/** The words must still have their fillers: "from the left" and "to the left" are opposites. */
function readRun(weapon: LaneWeapon, typed: Words, context: Context): Reading<Launch> {
  const { fillers, objects, edges, sides } = context;
  const edgeWords = Object.values(edges)
    .flatMap(foldedListOf)
    .flatMap((phrase) => phrase.split(" "));
  const idlers = [fillers, objects[weapon] ?? []].flat().join(", ");
  // A column's name waits until the edges are out of the way, when its neighbours show whether it is one.
  const isIdle = (word: string): boolean =>
    isAmong(idlers, word) && !edgeWords.includes(fold(word)) && !find(context.columns, [word]);
  const { meaning: named, rest } = findEdges(
    typed.filter((word) => !isIdle(word)),
    context,
  );
  const others = withoutIdle(idlers, rest, context);
  const lanes = readLanes(weapon, without(sides, others), context);
  if (!lanes.ok) return lanes;

  const [edge] = named;
  const isClear =
    edge && named.every((each) => each === edge) && without(sides, others).length === others.length;
  const line = isClear ? lanes.value[runsAlongRow(edge) ? "row" : "column"] : undefined;
  return edge && line !== undefined
    ? accept({ weapon, edge, line })
    : refuse({ reason: "whichEdge", weapon, ...lanes.value });
}

export function readLaunch(weapon: Weapon, words: Words, context: Context): Reading<Launch> {
  if (isLaneWeapon(weapon)) return readRun(weapon, words, context);
  const squares = readSquares(withoutIdle(context.objects[weapon], words, context), context);
  if (!squares.ok) return squares;
  const [square, another] = squares.value;
  return another ? refuse({ reason: "oneCentre" }) : accept({ weapon, square });
}
