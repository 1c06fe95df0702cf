import { number, plural } from "../../../platform/words/en/grammar";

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
  .... 1         #               a ship square of unknown shape
  1 1 1 1        ?               a count that isn't given

The counts may also be above and to the left. In CSV, an empty cell is an unknown square.`,
    puzzle: "print the daily solitaire puzzle",
    date: "a day such as 2027-01-05 (default: today)",
  },
  badDate: "Give a day of the calendar as year-month-day, such as 2027-01-05.",
  noFile: (file: string): string => `There is no file called ${file}.`,
  unreadable: (file: string, cause: string): string => `${file} can't be read: ${cause}`,
  solutions: (count: number): string =>
    count === 1 ? "1 solution:" : `${number(count)} solutions. Here is one:`,
  gaveUp: (count: number): string =>
    `This puzzle is too open to count: the search stopped at its limit with ${number(count)} ${plural(count, "solution", "solutions")} found. Give more squares.`,
};
