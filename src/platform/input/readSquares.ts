import { accept, COLUMNS, isOnBoard, isSquare, ROWS, refuse, type Square } from "../../engine";
import type { Reading } from "./refusal";
import type { Context } from "./vocabulary";
import { type Found, find, fold, foldedListOf, type Words } from "./words";

export const isDigits = (word = ""): boolean => /^\d+$/.test(word);

/** In either alphabet, it may be a mistyped zero. */
export const isLetterO = (word = ""): boolean => /^[o\u043e]$/.test(word);

/** A number in digits or spelt out. */
export function numberOf(word: string | undefined, { numbers }: Context): number | undefined {
  if (isDigits(word)) return Number(word);
  const typed = fold(word ?? "");
  return (
    foldedListOf(numbers).findIndex((spellings) => spellings.split("/").includes(typed)) + 1 || undefined
  );
}

/** A column as the board shows it, or in the typed letter if there is no such column on any board. */
export function letterOf(word: string, { columns, letters }: Context): string {
  const column = find(columns, [word])?.meaning;
  return (column && letters[COLUMNS.indexOf(column)]) ?? word.toUpperCase();
}

/** Whether these words start like a square, however badly. */
export function startsLikeSquare(words: Words, { columns }: Context): boolean {
  const [first = "", second] = words;
  const isShort = first.length === 1 || (first.length === 2 && isDigits(second));
  return isShort || /\d/.test(first) || find(columns, words) !== undefined;
}

/** Reads the square that the words start with: a letter and a number, in either order. */
export function readSquare([word, ...after]: Words, context: Context): Reading<Found<Square>> {
  if (word === undefined) return refuse({ reason: "squareMissing" });
  const [first = "", second, ...rest] = [...(word.match(/\d+|\D+/g) ?? []), ...after];
  const lone =
    second === undefined
      ? ROWS.slice(0, context.variant.rows).find((row) => row === Number(first))
      : undefined;
  if (lone) return refuse({ reason: "columnMissing", row: lone });

  const [letter = "0", number] = isDigits(first) ? [second, first] : [first, second];
  const column = find(context.columns, [letter])?.meaning;
  const row = numberOf(number, context);
  if (/\d/.test(letter) || (!column && letter.length > 2) || (number && row === undefined))
    return refuse({ reason: "notASquare" });
  if (!column || COLUMNS.indexOf(column) >= context.variant.columns)
    return refuse({ reason: "noSuchColumn", column: letterOf(letter, context) });
  if (!number) return refuse({ reason: "rowMissing", column: letterOf(letter, context) });
  const square = `${column}${row}`;
  if (!isSquare(square) || !isOnBoard(square, context.variant))
    return refuse({ reason: "noSuchRow", row: number });
  return row === 1 && isLetterO(rest[0])
    ? refuse({ reason: "letterO", square })
    : accept({ meaning: square, rest });
}

/** Reads one or more squares, and nothing else. */
export function readSquares(words: Words, context: Context): Reading<readonly [Square, ...Square[]]> {
  const first = readSquare(words, context);
  if (!first.ok) return first;
  const { meaning, rest } = first.value;
  if (rest[0] === undefined) return accept([meaning]);
  if (!startsLikeSquare(rest, context)) return refuse({ reason: "strayWord", word: rest[0] });
  const more = readSquares(rest, context);
  return more.ok ? accept([meaning, ...more.value]) : more;
}
