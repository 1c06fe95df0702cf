import { number, plural } from "../../../../platform/words/en/grammar";

interface Misfit {
  readonly found: number;
  readonly room: number;
}

const squares = (count: number): string => `${count} ${plural(count, "square", "squares")}`;

/** Why a puzzle's text can't be read or solved, on the page and in the terminal. */
export const puzzleReader = {
  none: "No solution: this fleet can't meet these counts and given squares.",
  totals: (fleet: number, rows: number, columns: number): string =>
    `No solution: the fleet has ${squares(fleet)}, the rows' counts add up to ${rows}, and the columns' to ${columns}. Check the counts and the fleet line.`,
  atLine: (line: number, cause: string): string => `Line ${line}: ${cause}`,
  refusal: {
    empty: 'There is no grid to solve. "battleship solve --help" shows how to write one.',
    tooMuchText: (most: number): string => `A puzzle may have at most ${number(most)} characters.`,
    notText: "This is not plain text. Save the puzzle as UTF-8.",
    badFleet: (most: number): string => `a fleet has 1 to ${most} ships, as in "fleet 3,2,2,1,1,1".`,
    badLength: (text: string, most: number): string => `"${text}" is not a ship's length, from 1 to ${most}.`,
    lateFleet: "the fleet line must come first, and only once.",
    noCount: "the row has no count at either end. Write ? for a count that isn't given.",
    twoCounts: "the row has a count at both ends. Keep one, and write an unknown square as a dot.",
    noSquares: "a row needs its squares beside its count. The columns' counts go above or below the rows.",
    noColumnCounts: "the puzzle ends without the columns' counts, which go above or below the rows.",
    columnCountsTwice: "there are numbers both above and below the grid. Keep only the columns' counts.",
    blankCount:
      "an empty cell could be a margin, or a column whose count isn't given. Remove that column, or write ? as its count.",
    blankRow:
      "an empty row could be a gap, or a row whose count isn't given. Remove it, or write ? as its count.",
    tooLarge: (most: number): string => `a puzzle may have at most ${most} rows and ${most} columns.`,
    badCount: (text: string): string => `"${text}" is not a count of squares.`,
    badSymbol: (text: string, square: number): string =>
      `square ${square} is "${text}", which is not one of . ~ o < > ^ v + #`,
    rowWidth: ({ found, room }: Misfit): string =>
      `the row has ${squares(found)}, but the grid is ${room} wide.`,
    columnCounts: ({ found, room }: Misfit): string =>
      `there ${plural(found, "is 1 count", `are ${found} counts`)}, but the grid is ${room} wide.`,
    countTooHigh: ({ found, room }: Misfit): string => `a count of ${found} can't fit in ${squares(room)}.`,
  },
};
