import type { Square } from "../../engine";
import type { Deduction, Grade, Inspection, Mark, Marks, Puzzle } from "../../puzzle";
import type { Day, PuzzleRecords, SolvedPuzzle } from "./puzzleRecords";

/** The daily puzzle also takes `undo`, `clear` and `hint`. A second `hint` makes the move that the first showed. */
export type PuzzleCommand =
  /** A mark with the same `drag` as the last replaces it, so that a whole drag is one move. */
  | {
      readonly type: "mark";
      readonly mark: Mark;
      readonly squares: readonly Square[];
      readonly drag?: number;
    }
  | { readonly type: "redo" };

export type PuzzleRefusal =
  | { readonly reason: "givenSquare"; readonly square: Square }
  | { readonly reason: "notADate" | "nothingToRedo" | "puzzleSolved" | "puzzleNotLoaded" };

export interface PuzzleView {
  readonly name: "puzzle";
  /** For the address, which names any day but today. */
  readonly detail: Day | undefined;
  readonly day: Day;
  readonly today: Day;
  readonly puzzle: Puzzle;
  readonly grade: Grade;
  readonly marks: Marks;
  readonly inspection: Inspection;
  readonly hint: Deduction | undefined;
  readonly seconds: number;
  readonly solved: SolvedPuzzle | undefined;
  /** Whether solving it now would count towards the streak. */
  readonly counts: boolean;
  readonly streak: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly records: PuzzleRecords;
}
