import { accept, COLUMNS, isSquare, refuse, type Square } from "../engine";
import { oneOf, type Reading } from "./words";

const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** Whether these words start like a square, however badly. */
export function startsLikeSquare([first = "", second = ""]: readonly string[]): boolean {
  return isNumber(first) || first.length === 1 || (first.length === 2 && isNumber(second));
}

function readSquare(first: string, second: string | undefined): Reading<Square> {
  if (second === undefined && isNumber(first)) return refuse(`The column is missing: try C${first}.`);
  const [letter = "", number] = isNumber(first) ? [second, first] : [first, second];
  if (isNumber(letter) || letter.length > 2 || (number !== undefined && !isNumber(number))) {
    return refuse("A square is a letter and a number, like C5.");
  }
  const column = oneOf(COLUMNS, letter.toUpperCase());
  if (!column) return refuse(`There is no column ${letter.toUpperCase()}: columns run from A to J.`);
  if (number === undefined) return refuse(`The row is missing: try ${column}5.`);
  const square = `${column}${Number(number)}`;
  return isSquare(square) ? accept(square) : refuse(`There is no row ${number}: rows run from 1 to 10.`);
}

/** Reads one or more squares, each a letter and a number in either order. */
export function readSquares(words: readonly string[]): Reading<readonly [Square, ...Square[]]> {
  const [first, second, ...rest] = words;
  if (first === undefined) return refuse("The square is missing: name one, like C5.");
  const square = readSquare(first, second);
  if (!square.ok) return square;
  if (second === "1" && rest.join() === "o")
    return refuse(`That is the letter O: type ${square.value}0 with a zero.`);
  if (rest.length === 0) return accept([square.value]);
  const more = readSquares(rest);
  return more.ok ? accept([square.value, ...more.value]) : more;
}
