import { isLetterO, numberOf } from "./readSquares";
import type { Context, Phrases } from "./vocabulary";
import { find, isAmong, type Words } from "./words";

/** Whether a word is half of a square, or a column by itself, as «в» is in «в 3», «3 в» and «столбец в». */
function isPartOfSquare(words: Words, at: number, context: Context): boolean {
  const isColumn = (index: number): boolean => find(context.columns, [words[index] ?? ""]) !== undefined;
  const isNumber = (index: number): boolean => numberOf(words[index], context) !== undefined;
  if (isLetterO(words[at])) return /^\D?1$/.test(words[at - 1] ?? "");
  return (
    isColumn(at) && (at === words.length - 1 || isNumber(at + 1) || (isNumber(at - 1) && !isColumn(at - 2)))
  );
}

/** Drops these small words, except where one of them names a column: «огонь в в 3» keeps its second «в». */
export const withoutIdle = (phrases: Phrases | undefined, words: Words, context: Context): Words =>
  words.filter((word, at) => !isAmong(phrases, word) || isPartOfSquare(words, at, context));

/** Whether a range word joins two of these squares: "A1 to A5", «A1 a A5», but not «A1 y a A5». */
export const hasRange = (words: Words, context: Context): boolean =>
  words.some(
    (word, at) =>
      at > 0 &&
      isAmong(context.ranges, word) &&
      !isPartOfSquare(words, at, context) &&
      (!isAmong(context.fillers, words[at - 1] ?? "") || isPartOfSquare(words, at - 1, context)),
  );
