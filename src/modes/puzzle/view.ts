import type { ModeCode } from "../mode";
import { puzzleMachine } from "./machine";
import type { PuzzleView } from "./model";
import { streakOf } from "./records";
import { inspect } from "./rules";
import { countsForStreak, type PuzzleContext, solvingOf } from "./setup";
import { marksAt } from "./steps";
import { t } from "./words";

/** The solution is shown only once it has been found. */
function puzzleViewOf(context: PuzzleContext): PuzzleView {
  const { day, today, puzzle, grade, own, records, steps, at } = context;
  const solved = solvingOf(context);
  const marked = solved && !own ? context.solution : marksAt(context, puzzle);
  const marks = marked.map((mark) => (solved && mark === "unknown" ? "water" : mark));
  const id = own ? encodeURIComponent(own.text) : day;
  return {
    address: id === today ? "puzzle" : `puzzle=${id}`,
    board: { id, size: puzzle },
    isSilent: true,
    example: t.puzzle.example,
    notNow: (command) => (command === "undo" ? undefined : t.puzzle.notNow),
    day,
    today,
    puzzle,
    id,
    grade,
    own,
    marks,
    inspection: inspect(puzzle, marks),
    hint: solved ? undefined : context.hint,
    seconds: (solved ?? context).seconds,
    solved,
    counts: solved?.isOnTheDay ?? countsForStreak(context),
    streak: streakOf(records, today),
    canUndo: at > 0,
    canRedo: at < steps.length - 1,
    records,
  };
}

export const code: ModeCode<typeof puzzleMachine> = {
  machine: puzzleMachine,
  view: ({ context }) => puzzleViewOf(context),
};
