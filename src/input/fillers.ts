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

/** Whether a range word follows a square, as in "A1 to A5". */
export function hasRange(words: Words, context: Context): boolean {
  const first = words.findIndex((word) => /\d/.test(word) || numberOf(word, context) !== undefined);
  return words.some(
    (word, at) => at > first && isAmong(context.ranges, word) && !isPartOfSquare(words, at, context),
  );
}
