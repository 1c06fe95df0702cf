import type { Square } from "../../engine";
import type { ModeView } from "../../match/view";
import { viewOfMode } from "../mode";
import type { Own } from "./own";
import type { Day, PuzzleRecords, SolvedPuzzle } from "./records";
import type { Deduction, Grade, Inspection, Mark, Marks, Puzzle } from "./rules";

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

declare module "../../platform/command" {
  interface Commands {
    readonly puzzle: PuzzleCommand;
  }
}

export interface PuzzleView extends ModeView {
  readonly day: Day;
  readonly today: Day;
  readonly puzzle: Puzzle;
  /** What follows `puzzle=` in a link to it. */
  readonly id: string;
  readonly grade: Grade | undefined;
  readonly own: Own | undefined;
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

export const puzzleIn = viewOfMode<PuzzleView>("puzzle");
