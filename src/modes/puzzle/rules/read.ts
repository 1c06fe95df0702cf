import { type Attempt, accept, refuse } from "../../../engine";
import { range } from "./grid";
import type { Count, Given, Puzzle } from "./puzzle";
import { SYMBOLS } from "./text";

export const PUZZLE_LIMITS = { characters: 10_000, side: 20, ships: 40 } as const;

const DEFAULT_FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const GIVENS = new Map(Object.entries(SYMBOLS).map(([given, symbol]) => [symbol, given as Given]));

type Fault =
  | {
      readonly kind:
        | "bad-fleet"
        | "late-fleet"
        | "no-count"
        | "two-counts"
        | "no-squares"
        | "no-column-counts"
        | "column-counts-twice"
        | "blank-count"
        | "blank-row"
        | "too-large";
    }
  | { readonly kind: "bad-length" | "bad-count"; readonly text: string }
  | { readonly kind: "bad-symbol"; readonly text: string; readonly square: number }
  | {
      readonly kind: "row-width" | "column-counts" | "count-too-high";
      readonly found: number;
      readonly room: number;
    };

/** Lines count from one, blank ones included. */
export type PuzzleRefusal =
  { readonly kind: "empty" | "too-much-text" | "not-text" } | (Fault & { readonly line: number });

type Read<T> = Attempt<T, PuzzleRefusal>;

interface TextLine {
  readonly line: number;
  /** As a spreadsheet would hold it, empty cells included. */
  readonly cells: readonly string[];
  readonly words: readonly string[];
}

interface Row {
  readonly line: number;
  readonly givens: readonly Given[];
  readonly count: Count;
}

const FLEET = /^(fleet|flotte|flota|флот)\s*[:=]?/i;
const isWhole = (word: string): boolean => /^\d{1,3}$/.test(word);
const isCount = (word: string): boolean => word === "?" || isWhole(word);
const countIn = (word: string): Count => (word === "?" ? undefined : Number(word));
const isFleet = ({ words }: TextLine): boolean => FLEET.test(words.join(" "));
/** Three letters together, not all of which are pieces. */
const isTitle = ({ words }: TextLine): boolean => words.some((word) => /(?![ov]{3})\p{L}{3}/iu.test(word));

/** A spreadsheet's row of unknown squares holds nothing but its one count. */
function isColumnCounts({ words, cells }: TextLine): boolean {
  const { length } = words.filter(isCount);
  return length > words.length / 2 && (length > 1 || cells.length === 1);
}

function readFleet({ line, words: all }: TextLine): Read<readonly number[]> {
  const words = all.join(" ").replace(FLEET, "").match(/\S+/g) ?? [];
  const bad = words.find((word) => !isWhole(word) || Number(word) < 1 || Number(word) > PUZZLE_LIMITS.side);
  if (bad) return refuse({ kind: "bad-length", line, text: bad });
  if (words.length === 0 || words.length > PUZZLE_LIMITS.ships) return refuse({ kind: "bad-fleet", line });
  return accept(words.map(Number).sort((a, b) => b - a));
}

function readRow({ line, words }: TextLine): Read<Row> {
  if (words.every(isCount)) return refuse({ kind: "no-squares", line });
  const [, before, squares = "", after] = /^(-?\d+|\?)?(.*?)(-?\d+|\?)?$/s.exec(words.join(" ")) ?? [];
  const givens: Given[] = [];
  for (const symbol of squares.replaceAll(" ", "")) {
    const given = GIVENS.get(symbol.toLowerCase());
    if (!given) return refuse({ kind: "bad-symbol", line, text: symbol, square: givens.length + 1 });
    givens.push(given);
  }
  const count = before ?? after;
  if (!count) return refuse({ kind: "no-count", line });
  if (before && after) return refuse({ kind: "two-counts", line });
  if (!isCount(count)) return refuse({ kind: "bad-count", line, text: count });
  if (givens.length > PUZZLE_LIMITS.side) return refuse({ kind: "too-large", line });
  return accept({ line, givens, count: countIn(count) });
}

function misfitIn(rows: readonly Row[], counts: readonly Count[], line: number): PuzzleRefusal | undefined {
  // The width is the one that most lines agree on, so that the odd line out gets the blame.
  const widths = [...rows.map(({ givens }) => givens.length), counts.length];
  const votes = (width: number): number => widths.filter((each) => each === width).length;
  const room = widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
  for (const row of rows) {
    const found = row.givens.length;
    if (found !== room) return { kind: "row-width", line: row.line, found, room };
    if (row.count !== undefined && row.count > room)
      return { kind: "count-too-high", line: row.line, found: row.count, room };
  }
  if (counts.length !== room) return { kind: "column-counts", line, found: counts.length, room };
  const found = Math.max(...counts.map((count) => count ?? 0));
  return found > rows.length ? { kind: "count-too-high", line, found, room: rows.length } : undefined;
}

function readGrid(lines: readonly TextLine[], edge: TextLine, fleet: readonly number[]): Read<Puzzle> {
  const rows: Row[] = [];
  for (const each of lines) {
    if (rows.length === PUZZLE_LIMITS.side) return refuse({ kind: "too-large", line: each.line });
    const row = readRow(each);
    if (!row.ok) return row;
    rows.push(row.value);
  }
  const columnCounts = edge.words.map(countIn);
  const misfit = misfitIn(rows, columnCounts, edge.line);
  if (misfit) return refuse(misfit);
  return accept({
    columns: columnCounts.length,
    rows: rows.length,
    fleet,
    rowCounts: rows.map(({ count }) => count),
    columnCounts,
    givens: rows.flatMap(({ givens }) => givens),
  });
}

/**
 * Writes a dot in each empty cell that is in line with the columns' counts. An empty column beside the grid could be
 * one whose count is left out, so it is taken for a margin only if the grid is square without it.
 */
function withDots(rows: readonly TextLine[], edge: TextLine, padding: number): Read<readonly TextLine[]> {
  const start = edge.cells.findIndex(Boolean);
  const width = edge.words.length;
  let isAmbiguous = edge.cells.slice(start, start + width).includes("");
  const dotted = rows.map((row) => {
    const { cells } = row;
    const [first, last] = [cells.findIndex(Boolean), cells.findLastIndex(Boolean)];
    const isLeft = first <= start && isCount(cells[first] ?? "");
    const from = isLeft ? Math.max(start, first + 1) : Math.min(start, first);
    const to = isLeft ? Math.max(from + width, last + 1) : last + 1;
    const hasMargin = isLeft ? from > first + 1 || cells.length > Math.max(to, padding) : from > 0;
    isAmbiguous ||= hasMargin && width !== rows.length;
    const squares = range(to - from).map((i) => cells[from + i] || ".");
    return { ...row, words: [...cells.slice(0, from).filter(Boolean), ...squares] };
  });
  return isAmbiguous ? refuse({ kind: "blank-count", line: edge.line }) : accept(dotted);
}

/** `padding` is the number of cells on the fleet's line, to which a spreadsheet fills out every other. */
function readBody(all: readonly TextLine[], fleet: readonly number[], padding: number): Read<Puzzle> {
  const lines = all.filter(({ words }) => words.length > 0);
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return refuse({ kind: "empty" });
  const [edge, again] = [...new Set([first, last])].filter(isColumnCounts);
  if (again && isTitle(first)) return refuse({ kind: "bad-fleet", line: first.line });
  if (again) return refuse({ kind: "column-counts-twice", line: again.line });
  if (!edge) return refuse({ kind: "no-column-counts", line: last.line });
  const rows = lines.filter((each) => each !== edge);
  if (rows.length === 0) return refuse({ kind: "no-squares", line: edge.line });
  const bad = edge.words.find((word) => !isCount(word));
  if (bad) return refuse({ kind: "bad-count", line: edge.line, text: bad });
  const plain = readGrid(rows, edge, fleet);
  const isSheet = lines.every(
    ({ cells }) => cells.length > 1 && !cells.some((cell) => /[.~]\s*\S/.test(cell)),
  );
  if (plain.ok || !isSheet) return plain;

  const blank = all.find(
    ({ line, cells, words }) =>
      line > first.line && line < last.line && cells.length > 1 && words.length === 0,
  );
  if (blank && rows.length !== edge.words.length) return refuse({ kind: "blank-row", line: blank.line });
  const dotted = withDots(rows, edge, padding);
  return dotted.ok ? readGrid(dotted.value, edge, fleet) : dotted;
}

/**
 * No cell of a grid holds a separator, so quotes carry no meaning, and a split is all that CSV needs. A message's code
 * fence is a blank line, and a spreadsheet's 3.0 is 3.
 */
function splitLine(text: string, index: number): TextLine {
  const cells = text
    .replace(/"|^\s*```.*/g, "")
    .split(/[,;|\t]/)
    .map((cell) => cell.trim().replace(/^(\d+)\.0+$/, "$1"));
  return { line: index + 1, cells, words: cells.join(" ").match(/\S+/g) ?? [] };
}

/** An optional fleet line, then the rows with their counts at either end, and the columns' counts above or below. */
function readText(source: string): Read<Puzzle> {
  // Normalising gives back the three dots that a word processor joined into one character.
  const lines = source
    .normalize("NFKC")
    .split(/\r\n|\r|\n/)
    .map(splitLine);
  const [named, again] = lines.filter(isFleet);
  if (!named) return readBody(lines, DEFAULT_FLEET, 0);
  const isLate = lines.slice(0, named.line - 1).some((each) => each.words.length > 0 && !isTitle(each));
  if (isLate || again) return refuse({ kind: "late-fleet", line: (again ?? named).line });
  const fleet = readFleet(named);
  return fleet.ok ? readBody(lines.slice(named.line), fleet.value, named.cells.length) : fleet;
}

export function readPuzzle(source: string): Read<Puzzle> {
  if (source.length > PUZZLE_LIMITS.characters) return refuse({ kind: "too-much-text" });
  const read = readText(source);
  // A decoder leaves U+FFFD for bytes that are not UTF-8. They do no harm in a title.
  return source.includes("\0") || (!read.ok && source.includes("\uFFFD"))
    ? refuse({ kind: "not-text" })
    : read;
}
