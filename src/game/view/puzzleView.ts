import { inspect } from "../../puzzle";
import { activityOf } from "../machines/activityActors";
import { puzzleMachine } from "../machines/puzzle/puzzleMachine";
import { countsForStreak, type PuzzleContext } from "../machines/puzzle/puzzleSetup";
import { marksAt } from "../machines/puzzle/steps";
import { type Activity, entryFor, type PuzzleView, streakOf } from "../model";

/** The solution is shown only once it has been found. */
function puzzleViewOf(context: PuzzleContext): PuzzleView {
  const { day, today, puzzle, grade, records, steps, at } = context;
  const solved = entryFor(records.solved, day);
  const marks = solved ? context.solution : marksAt(context, puzzle);
  return {
    name: "puzzle",
    detail: day === today ? undefined : day,
    day,
    today,
    puzzle,
    grade,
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

export const activity: Activity = activityOf(puzzleMachine, ({ context }) => puzzleViewOf(context));
