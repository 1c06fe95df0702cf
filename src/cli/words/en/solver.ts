import { number, plural } from "../../../platform/words/en/grammar";

interface Misfit {
  readonly found: number;
  readonly room: number;
}

const squares = (count: number): string => `${count} ${plural(count, "square", "squares")}`;

/** The words of `battleship solve` and `battleship puzzle`. */
export const solver = {
  help: {
    solve: "solve a solitaire puzzle and count its solutions",
    file: "the puzzle as text, or - for standard input",
    json: "print the count and one solution as JSON",
    format: `
A puzzle is its fleet (4,3,3,2,2,2,1,1,1,1 if left out), each row with its count, and the columns' counts:

  fleet 3,1      .  unknown    ~  water    o  a one-square ship
  <... 3         < > ^ v       a ship's left, right, top or bottom end
  .... 0         +             the middle of a ship
  .... 1
  1 1 1 1`,
    puzzle: "print the daily solitaire puzzle",
    date: "a day such as 2027-01-05 (default: today)",
  },
  badDate: "Give a day of the calendar as year-month-day, such as 2027-01-05.",
  noFile: (file: string): string => `There is no file called ${file}.`,
  unreadable: (file: string, cause: string): string => `${file} can't be read: ${cause}`,
  solutions: (count: number): string =>
    count === 1 ? "1 solution:" : `${number(count)} solutions. Here is one:`,
  none: "No solution: this fleet can't meet these counts and given squares.",
  totals: (fleet: number, rows: number, columns: number): string =>
    `No solution: the fleet has ${squares(fleet)}, the rows' counts add up to ${rows}, and the columns' to ${columns}. Check the counts and the fleet line.`,
  gaveUp: (count: number): string =>
    `This puzzle is too open to count: the search stopped at its limit with ${number(count)} ${plural(count, "solution", "solutions")} found. Give more squares.`,
  atLine: (line: number, cause: string): string => `Line ${line}: ${cause}`,
  refusal: {
    empty: 'There is no grid to solve. "battleship solve --help" shows how to write one.',
    tooMuchText: (most: number): string => `A puzzle may have at most ${number(most)} characters.`,
    notText: "This is not plain text. Save the puzzle as UTF-8.",
    badFleet: (most: number): string => `a fleet has 1 to ${most} ships, as in "fleet 3,2,2,1,1,1".`,
    badLength: (text: string, most: number): string => `"${text}" is not a ship's length, from 1 to ${most}.`,
    lateFleet: "the fleet line must come first, and only once.",
    noCount: "the row has no count after its squares.",
    noSquares: "a row needs its squares before its count. The columns' counts go on the last line.",
    noColumnCounts: "the puzzle ends without the columns' counts, which go on the last line.",
    tooLarge: (most: number): string => `a puzzle may have at most ${most} rows and ${most} columns.`,
    badCount: (text: string): string => `"${text}" is not a count of squares.`,
    badSymbol: (text: string, square: number): string =>
      `square ${square} is "${text}", which is not one of . ~ o < > ^ v +`,
    rowWidth: ({ found, room }: Misfit): string =>
      `the row has ${squares(found)}, but the grid is ${room} wide.`,
    columnCounts: ({ found, room }: Misfit): string =>
      `there ${plural(found, "is 1 count", `are ${found} counts`)}, but the grid is ${room} wide.`,
    countTooHigh: ({ found, room }: Misfit): string => `a count of ${found} can't fit in ${squares(room)}.`,
  },
};
