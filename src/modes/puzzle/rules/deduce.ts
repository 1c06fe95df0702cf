import { firstStep, noteTaker } from "./notes";
import { type Marks, type Puzzle, startingMarks } from "./puzzle";
import { GRADE_OF, GRADES, type Grade, type Step } from "./reasons";
import { RULES_UP_TO } from "./rules";

export interface Progress {
  readonly marks: Marks;
  readonly steps: readonly Step[];
  readonly isSolved: boolean;
}

/** Applies the simplest rule that settles anything, until none does. */
export function deduceAll(puzzle: Puzzle, upTo: Grade, from: Marks = startingMarks(puzzle)): Progress {
  const notesOn = noteTaker(puzzle);
  const marks = [...from];
  const steps: Step[] = [];
  while (marks.includes("unknown")) {
    const notes = notesOn(marks);
    const step = firstStep(RULES_UP_TO[upTo], (rule) => rule(notes));
    if (!step) return { marks, steps, isSolved: false };
    for (const cell of step.ship) marks[cell] = "ship";
    for (const cell of step.water) marks[cell] = "water";
    steps.push(step);
  }
  return { marks, steps, isSolved: true };
}

export const hardestOf = (steps: readonly Step[]): Grade =>
  GRADES.findLast((grade) => steps.some(({ reason }) => GRADE_OF[reason.kind] === grade)) ?? "easy";
