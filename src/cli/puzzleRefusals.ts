import { PUZZLE_LIMITS, type PuzzleRefusal } from "../modes/puzzle/rules";
import { terminalText } from "./words";

const MOST_QUOTED = 20;

function causeOf(refusal: PuzzleRefusal): string {
  const words = terminalText.solver.refusal;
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
  "line" in refusal ? terminalText.solver.atLine(refusal.line, causeOf(refusal)) : causeOf(refusal);
