import { PUZZLE_LIMITS, type Puzzle, type PuzzleRefusal, totalsOf } from "./rules";
import { t } from "./words";

const MOST_QUOTED = 20;

function causeOf(refusal: PuzzleRefusal): string {
  const words = t.puzzleReader.refusal;
  switch (refusal.kind) {
    case "empty":
      return words.empty;
    case "too-much-text":
      return words.tooMuchText(PUZZLE_LIMITS.characters);
    case "not-text":
      return words.notText;
    case "bad-fleet":
      return words.badFleet(PUZZLE_LIMITS.ships);
    case "bad-length":
      return words.badLength(refusal.text.slice(0, MOST_QUOTED), PUZZLE_LIMITS.side);
    case "late-fleet":
      return words.lateFleet;
    case "no-count":
      return words.noCount;
    case "two-counts":
      return words.twoCounts;
    case "column-counts-twice":
      return words.columnCountsTwice;
    case "blank-count":
      return words.blankCount;
    case "blank-row":
      return words.blankRow;
    case "no-squares":
      return words.noSquares;
    case "no-column-counts":
      return words.noColumnCounts;
    case "too-large":
      return words.tooLarge(PUZZLE_LIMITS.side);
    case "bad-count":
      return words.badCount(refusal.text.slice(0, MOST_QUOTED));
    case "bad-symbol":
      return words.badSymbol(refusal.text, refusal.square);
    case "row-width":
      return words.rowWidth(refusal);
    case "column-counts":
      return words.columnCounts(refusal);
    case "count-too-high":
      return words.countTooHigh(refusal);
  }
}

export const puzzleRefusalText = (refusal: PuzzleRefusal): string =>
  "line" in refusal ? t.puzzleReader.atLine(refusal.line, causeOf(refusal)) : causeOf(refusal);

export function whyUnsolvable(puzzle: Puzzle): string {
  const { fleet, rows, columns, agree } = totalsOf(puzzle);
  return agree ? t.puzzleReader.none : t.puzzleReader.totals(fleet, rows, columns);
}
