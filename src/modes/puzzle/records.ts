import { addDays } from "../../platform/date";
import { union } from "../../platform/storage";

/** A date on the player's own calendar, as "2027-01-05". Days sort as text. */
export type Day = string;

/** Twenty-five years of days. */
export const MOST_SOLVED = 9200;
/** Every started puzzle is kept, but only this many, the last played, keep more than one move to undo. */
export const MOST_WITH_UNDO = 10;
/** How many positions a puzzle keeps for undo and redo. */
export const MOST_STEPS = 200;
/** The clock stops at 99:59:59. */
export const MOST_SECONDS = 359_999;
export const MOST_HINTS = 999;
export const MOST_OWN = 20;

interface Effort {
  readonly day: Day;
  readonly seconds: number;
  readonly hints: number;
}

export interface SolvedPuzzle extends Effort {
  /** Only these count towards a streak. */
  readonly isOnTheDay: boolean;
}

export interface StartedPuzzle extends Effort {
  /** The grid after each move, in reading order: `?` is unknown, `.` water and `#` ship. */
  readonly steps: readonly string[];
  /** The step on show. Those after it have been undone. */
  readonly at: number;
  /** A grid like a step, of what hints have told. It is empty before the first. */
  readonly hinted: string;
  /** Whether it has been open on its own day, which leaves the next day to finish it. */
  readonly wasOpenOnTheDay: boolean;
}

export interface OwnPuzzle extends Omit<StartedPuzzle, "day" | "wasOpenOnTheDay"> {
  readonly text: string;
}

export interface PuzzleRecords {
  /** The puzzles that the player brought, solved or not, the last played first. */
  readonly own?: readonly OwnPuzzle[] | undefined;
  /** Earliest first. */
  readonly solved: readonly SolvedPuzzle[];
  /** The last played first. */
  readonly started: readonly StartedPuzzle[];
}

export const NO_PUZZLES: PuzzleRecords = { solved: [], started: [] };

export const entryFor = <Entry extends Effort>(entries: readonly Entry[], day: Day): Entry | undefined =>
  entries.find((entry) => entry.day === day);

const positionOf = ({ steps, at }: StartedPuzzle): string => steps[at] ?? "";
const marksMade = (puzzle: StartedPuzzle): number => positionOf(puzzle).replaceAll("?", "").length;

/** One day begun on two devices shows the position that is further on, with the other one Undo away. */
function mergeStarted(ours: StartedPuzzle, theirs: StartedPuzzle): StartedPuzzle {
  const isOursAhead = ours.steps.includes(positionOf(theirs)) || marksMade(ours) >= marksMade(theirs);
  const [ahead, behind] = isOursAhead ? [ours, theirs] : [theirs, ours];
  const steps = [...ahead.steps.slice(0, ahead.at), positionOf(behind), positionOf(ahead)].slice(-MOST_STEPS);
  return {
    ...ahead,
    ...(!ahead.steps.includes(positionOf(behind)) && { steps, at: steps.length - 1 }),
    seconds: Math.max(ours.seconds, theirs.seconds),
    hints: Math.max(ours.hints, theirs.hints),
    wasOpenOnTheDay: ours.wasOpenOnTheDay || theirs.wasOpenOnTheDay,
  };
}

function withOneUndo(puzzle: StartedPuzzle): StartedPuzzle {
  const steps = puzzle.steps.slice(Math.max(0, puzzle.at - 1), puzzle.at + 1);
  return { ...puzzle, steps, at: steps.length - 1 };
}

/** Keeps every started day, and every solved one: for each the solving that counts for a streak, or else ours. */
export function mergePuzzles(ours: PuzzleRecords, theirs: PuzzleRecords): PuzzleRecords {
  const solved = new Map(ours.solved.map((entry) => [entry.day, entry]));
  for (const entry of theirs.solved) {
    const own = solved.get(entry.day);
    if (!own || (entry.isOnTheDay && !own.isOnTheDay)) solved.set(entry.day, entry);
  }
  const started = new Map(ours.started.map((entry) => [entry.day, entry]));
  for (const entry of theirs.started) {
    const own = started.get(entry.day);
    started.set(entry.day, own ? mergeStarted(own, entry) : entry);
  }
  const own = union(ours.own ?? [], theirs.own ?? [], ({ text }) => text).slice(0, MOST_OWN);
  return {
    ...(own.length > 0 && { own }),
    solved: [...solved.values()].toSorted((a, b) => (a.day < b.day ? -1 : 1)).slice(-MOST_SOLVED),
    started: [...started.values()]
      .filter(({ day }) => !solved.has(day))
      .map((entry, i) => (i < MOST_WITH_UNDO ? entry : withOneUndo(entry))),
  };
}

/**
 * The days in a row that were solved on the day. Today's may be still to come; and a player who has flown west
 * may have solved tomorrow's.
 */
export function streakOf({ solved }: PuzzleRecords, today: Day): number {
  const tomorrow = addDays(today, 1);
  const days = solved.filter(({ day, isOnTheDay }) => isOnTheDay && day <= tomorrow);
  const last = days.at(-1)?.day;
  if (!last || last < addDays(today, -1)) return 0;
  // The days are in order and all differ, so a run is unbroken if its ends are the right distance apart.
  const isRun = (length: number): boolean => days.at(-length)?.day === addDays(last, 1 - length);
  let streak = 1;
  for (let leap = 2 ** Math.floor(Math.log2(days.length)); leap >= 1; leap /= 2)
    if (isRun(streak + leap)) streak += leap;
  return streak;
}

/** A day that has come, or that had come in the time zone where it was begun. */
export const isPuzzleOut = ({ solved, started }: PuzzleRecords, day: Day, today: Day): boolean =>
  day <= today || (day === addDays(today, 1) && entryFor([...solved, ...started], day) !== undefined);
