import { type Attempt, accept, refuse } from "../../../engine";
import { range } from "./grid";
import type { Given, Marks, Puzzle } from "./puzzle";

export const PUZZLE_LIMITS = { characters: 10_000, side: 20, ships: 40 } as const;

const DEFAULT_FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

const SYMBOLS: Readonly<Record<Given, string>> = {
  unknown: ".",
  water: "~",
  single: "o",
  left: "<",
  right: ">",
  top: "^",
  bottom: "v",
  middle: "+",
};
const GIVENS = new Map(Object.entries(SYMBOLS).map(([given, symbol]) => [symbol, given as Given]));

type Fault =
  | {
      readonly kind:
        | "bad-fleet"
        | "late-fleet"
        | "no-count"
        | "no-squares"
        | "no-column-counts"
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
  readonly text: string;
}

interface Row {
  readonly line: number;
  readonly givens: readonly Given[];
  readonly count: number;
}

const FLEET = /^fleet\s*[:=]?/i;
const isWhole = (word: string): boolean => /^\d{1,3}$/.test(word);
const wordsIn = (text: string): readonly string[] => text.match(/[^\s,]+/g) ?? [];

function readFleet({ line, text }: TextLine): Read<readonly number[]> {
  const words = wordsIn(text.replace(FLEET, ""));
  const bad = words.find((word) => !isWhole(word) || Number(word) < 1 || Number(word) > PUZZLE_LIMITS.side);
  if (bad) return refuse({ kind: "bad-length", line, text: bad });
  if (words.length === 0 || words.length > PUZZLE_LIMITS.ships) return refuse({ kind: "bad-fleet", line });
  return accept(words.map(Number).sort((a, b) => b - a));
}

function readRow({ line, text }: TextLine): Read<Row> {
  if (/^[\d\s,]+$/.test(text)) return refuse({ kind: "no-squares", line });
  const [count = ""] = /-?\d+$/.exec(text) ?? [];
  const symbols = [...wordsIn(text.slice(0, text.length - count.length)).join("")];
  const givens: Given[] = [];
  for (const symbol of symbols) {
    const given = GIVENS.get(symbol.toLowerCase());
    if (!given) return refuse({ kind: "bad-symbol", line, text: symbol, square: givens.length + 1 });
    givens.push(given);
  }
  if (count === "") return refuse({ kind: "no-count", line });
  if (!isWhole(count)) return refuse({ kind: "bad-count", line, text: count });
  if (givens.length > PUZZLE_LIMITS.side) return refuse({ kind: "too-large", line });
  return accept({ line, givens, count: Number(count) });
}

function readColumnCounts({ line, text }: TextLine): Read<readonly number[]> {
  if (!/\d/.test(text.charAt(0)) && !/^-\d/.test(text)) return refuse({ kind: "no-column-counts", line });
  const words = wordsIn(text);
  const bad = words.find((word) => !isWhole(word));
  return bad ? refuse({ kind: "bad-count", line, text: bad }) : accept(words.map(Number));
}

function misfitIn(rows: readonly Row[], counts: readonly number[], line: number): PuzzleRefusal | undefined {
  // The width is the one that most lines agree on, so that the odd line out gets the blame.
  const widths = [...rows.map(({ givens }) => givens.length), counts.length];
  const votes = (width: number): number => widths.filter((each) => each === width).length;
  const room = widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
  for (const row of rows) {
    const found = row.givens.length;
    if (found !== room) return { kind: "row-width", line: row.line, found, room };
    if (row.count > room) return { kind: "count-too-high", line: row.line, found: row.count, room };
  }
  if (counts.length !== room) return { kind: "column-counts", line, found: counts.length, room };
  const found = Math.max(...counts);
  return found > rows.length ? { kind: "count-too-high", line, found, room: rows.length } : undefined;
}

function readGrid(lines: readonly TextLine[], fleet: readonly number[]): Read<Puzzle> {
  const last = lines.at(-1);
  if (!last) return refuse({ kind: "empty" });
  const rows: Row[] = [];
  for (const each of lines.length > 1 ? lines.slice(0, -1) : lines) {
    if (rows.length === PUZZLE_LIMITS.side) return refuse({ kind: "too-large", line: each.line });
    const row = readRow(each);
    if (!row.ok) return row;
    rows.push(row.value);
  }
  const counts = readColumnCounts(last);
  if (!counts.ok) return counts;
  const misfit = misfitIn(rows, counts.value, last.line);
  if (misfit) return refuse(misfit);
  return accept({
    columns: counts.value.length,
    rows: rows.length,
    fleet,
    rowCounts: rows.map(({ count }) => count),
    columnCounts: counts.value,
    givens: rows.flatMap(({ givens }) => givens),
  });
}

/** An optional fleet line, each row's squares and count, then the columns' counts. Spacing and case don't matter. */
export function readPuzzle(source: string): Read<Puzzle> {
  if (source.length > PUZZLE_LIMITS.characters) return refuse({ kind: "too-much-text" });
  if (source.includes("\0")) return refuse({ kind: "not-text" });
  // Normalising gives back the three dots that a word processor joined into one character.
  const lines = source
    .normalize("NFKC")
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ line: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== "");
  const [first, ...rest] = lines;
  const late = rest.find(({ text }) => FLEET.test(text));
  if (late) return refuse({ kind: "late-fleet", line: late.line });
  if (!first || !FLEET.test(first.text)) return readGrid(lines, DEFAULT_FLEET);
  const fleet = readFleet(first);
  return fleet.ok ? readGrid(rest, fleet.value) : fleet;
}

const inRows = (symbols: readonly string[], { columns, rows }: Puzzle): readonly string[] =>
  range(rows).map((row) => symbols.slice(row * columns, (row + 1) * columns).join(""));

export function writePuzzle(puzzle: Puzzle): string {
  const symbols = puzzle.givens.map((given) => SYMBOLS[given]);
  const rows = inRows(symbols, puzzle).map((row, index) => `${row} ${puzzle.rowCounts[index]}`);
  return [`fleet ${puzzle.fleet.join(",")}`, ...rows, puzzle.columnCounts.join(" ")].join("\n");
}

/** A ship square is # and any other is a dot. */
export function solutionRows(puzzle: Puzzle, solution: Marks): readonly string[] {
  const symbols = solution.map((mark) => (mark === "ship" ? "#" : "."));
  return inRows(symbols, puzzle);
}
