// Not the puzzle's index, which would bring the solver into the first load.
import { addDays, localDate } from "../../puzzle/date";

/** A date on the player's own calendar, as "2027-01-05". Days sort as text. */
export type Day = string;

export const localToday = (): Day => localDate(new Date());

/** Twenty-five years of days. */
export const MOST_SOLVED = 9200;
export const MOST_STARTED = 10;
/** How many positions a puzzle keeps for undo and redo. */
export const MOST_STEPS = 200;
/** The clock stops at 99:59:59. */
export const MOST_SECONDS = 359_999;
export const MOST_HINTS = 999;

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
}

export interface PuzzleRecords {
  /** Earliest first. */
  readonly solved: readonly SolvedPuzzle[];
  /** The last played first. */
  readonly started: readonly StartedPuzzle[];
}

export const NO_PUZZLES: PuzzleRecords = { solved: [], started: [] };

export const entryFor = <Entry extends Effort>(entries: readonly Entry[], day: Day): Entry | undefined =>
  entries.find((entry) => entry.day === day);

/** Keeps every solved day, and for each the solving that counts for a streak, or else ours. */
export function mergePuzzles(ours: PuzzleRecords, theirs: PuzzleRecords): PuzzleRecords {
  const solved = new Map(ours.solved.map((entry) => [entry.day, entry]));
  for (const entry of theirs.solved) {
    const own = solved.get(entry.day);
    if (!own || (entry.isOnTheDay && !own.isOnTheDay)) solved.set(entry.day, entry);
  }
  const started = [...ours.started, ...theirs.started.filter(({ day }) => !entryFor(ours.started, day))];
  return {
    solved: [...solved.values()].toSorted((a, b) => (a.day < b.day ? -1 : 1)).slice(-MOST_SOLVED),
    started: started.filter(({ day }) => !solved.has(day)).slice(0, MOST_STARTED),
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
