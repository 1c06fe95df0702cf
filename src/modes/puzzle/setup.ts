import { assertEvent, assign, setup } from "xstate";
import { isOnBoard } from "../../engine";
import type { Host, Refusal } from "../../match/model";
import { addDays, isDate, localToday } from "../../platform/date";
import type { ModeEvent, ModeInput } from "../mode";
import { PUZZLES } from "./document";
import { checkOwnPuzzle, type Own } from "./own";
import {
  type Day,
  entryFor,
  MOST_HINTS,
  MOST_SECONDS,
  mergePuzzles,
  NO_PUZZLES,
  type OwnPuzzle,
  type PuzzleRecords,
  type SolvedPuzzle,
  type StartedPuzzle,
} from "./records";
import {
  type Deduction,
  dailyPuzzle,
  type Grade,
  inspect,
  type Marks,
  nextDeduction,
  type Puzzle,
  startingMarks,
} from "./rules";
import { firstStep, isGiven, marksAt, type Steps, textOf, withMark, withStep } from "./steps";
import { t } from "./words";

type Fault = "badLink" | "notADate" | "nothingToRedo" | "puzzleSolved";

export interface PuzzleContext extends StartedPuzzle {
  readonly puzzle: Puzzle;
  readonly solution: Marks;
  /** A day's puzzle has a grade. The player's own has none, and its `day` is only the day that it was opened. */
  readonly grade?: Grade;
  readonly own?: Own;
  readonly host: Host;
  readonly records: PuzzleRecords;
  readonly today: Day;
  /** Why this is today's puzzle, and not the one asked for. */
  readonly fault: Fault | undefined;
  readonly isHidden: boolean;
  readonly hint: Deduction | undefined;
  /** The drag that made the last move, and how things stood before it. */
  readonly drag: { readonly id: number; readonly before: Steps } | undefined;
}

const dated = (
  { day, wasOpenOnTheDay }: StartedPuzzle,
  today: Day,
): Pick<PuzzleContext, "today" | "wasOpenOnTheDay"> => ({
  today,
  wasOpenOnTheDay: wasOpenOnTheDay || day === today,
});

const progressIn = (
  records: PuzzleRecords,
  { day, own }: Pick<PuzzleContext, "day" | "own">,
): StartedPuzzle | OwnPuzzle | undefined =>
  own ? records.own?.find(({ text }) => text === own.text) : entryFor(records.started, day);

export function openPuzzle({ host, opening: { detail } }: ModeInput): PuzzleContext {
  const today = localToday();
  const records = host.store.read(PUZZLES);
  // A day to come opens too: a link may be from a friend for whom it is already tomorrow.
  const day = detail && isDate(detail) ? detail : today;
  const checked = detail?.includes("\n") ? checkOwnPuzzle(detail) : undefined;
  const fault = checked?.ok || (detail ?? day) === day ? undefined : checked ? "badLink" : "notADate";
  const chosen = checked?.ok ? checked.value : dailyPuzzle(day);
  const started = {
    day,
    seconds: 0,
    hints: 0,
    hinted: "",
    wasOpenOnTheDay: false,
    ...firstStep(chosen.puzzle),
    ...progressIn(records, { day, ...chosen }),
  };
  const fresh = { hint: undefined, drag: undefined, ...dated(started, today) };
  return { ...chosen, ...started, ...fresh, host, records, fault, isHidden: host.isHidden() };
}

/** Another time zone is at most a day ahead, and midnight does not spoil a puzzle that was begun before it. */
export const countsForStreak = ({ day, today, wasOpenOnTheDay, own }: PuzzleContext): boolean =>
  !own && (day === today || day === addDays(today, 1) || (wasOpenOnTheDay && day === addDays(today, -1)));

const marksIn = (context: PuzzleContext): Marks => marksAt(context, context.puzzle);

/** The player's own puzzle is kept as its marks, since it may have several solutions. */
export function solvingOf(context: PuzzleContext): SolvedPuzzle | undefined {
  const { own, records, puzzle, day, seconds, hints } = context;
  if (!own) return entryFor(records.solved, day);
  return inspect(puzzle, marksIn(context)).isSolved ? { day, seconds, hints, isOnTheDay: false } : undefined;
}

/** Another tab may have written since this one last looked. */
const latest = ({ host }: PuzzleContext): PuzzleRecords => host.store.read(PUZZLES);

function recordsWith(context: PuzzleContext): PuzzleRecords {
  const { day, seconds, hints, steps, at, hinted, wasOpenOnTheDay, puzzle, own } = context;
  if (own)
    return mergePuzzles(
      { ...NO_PUZZLES, own: [{ text: own.text, seconds, hints, steps, at, hinted }] },
      latest(context),
    );
  const effort = { day, seconds, hints };
  if (inspect(puzzle, marksIn(context)).isSolved)
    return mergePuzzles(latest(context), {
      solved: [{ ...effort, isOnTheDay: countsForStreak(context) }],
      started: [],
    });
  const records = latest(context);
  const others = records.started.filter((entry) => entry.day !== day);
  // A glance at another day does not begin its puzzle.
  const isBegun = wasOpenOnTheDay || steps.length > 1 || hints > 0;
  const started = [{ ...effort, steps, at, hinted, wasOpenOnTheDay }, ...others];
  return isBegun ? mergePuzzles({ ...records, started }, NO_PUZZLES) : records;
}

const following = ({ ship, water }: Deduction, marks: Marks, { puzzle }: PuzzleContext): Marks =>
  withMark(withMark(marks, "ship", ship, puzzle), "water", water, puzzle);

/** A hint stays up while the player is part of the way through its squares, and has touched no others. */
function hintAfter(context: PuzzleContext, marks: Marks): Deduction | undefined {
  const { hint } = context;
  if (!hint) return undefined;
  const goal = following(hint, marksIn(context), context).join();
  return marks.join() !== goal && following(hint, marks, context).join() === goal ? hint : undefined;
}

const movedTo = (steps: Steps): Partial<PuzzleContext> => ({ ...steps, hint: undefined, drag: undefined });

function faultInMark({ puzzle }: PuzzleContext, event: ModeEvent): Refusal | undefined {
  assertEvent(event, "mark");
  const outside = event.squares.find((square) => !isOnBoard(square, puzzle));
  if (outside) return { reason: "notOnBoard", text: t.refusal.notOnBoard(outside, puzzle) };
  const [square] = event.squares;
  return square && event.squares.every((each) => isGiven(each, puzzle))
    ? { reason: "givenSquare", text: t.puzzle.given(square) }
    : undefined;
}

export const puzzleSetup = setup({
  types: {
    input: {} as ModeInput,
    context: {} as PuzzleContext,
    events: {} as ModeEvent,
  },
  delays: { second: 1000, minute: 60_000 },
  guards: {
    isSolved: ({ context }) => solvingOf(context) !== undefined,
    isHidden: ({ context }) => context.isHidden,
    isBadMark: ({ context, event }) => faultInMark(context, event) !== undefined,
    hasHint: ({ context }) => context.hint !== undefined,
    canUndo: ({ context }) => context.at > 0,
    canRedo: ({ context }) => context.at < context.steps.length - 1,
  },
  actions: {
    refuse: ({ context }, reason: Fault | undefined) =>
      reason &&
      context.host.refuse({ reason, text: reason === "badLink" ? t.ownPuzzle.badLink : t.puzzle[reason] }),
    refuseMark({ context, event }) {
      const refusal = faultInMark(context, event);
      if (refusal) context.host.refuse(refusal);
    },
    mark: assign(({ context, event }) => {
      assertEvent(event, "mark");
      const { puzzle, drag, steps, at } = context;
      const before = drag && drag.id === event.drag ? drag.before : { steps, at };
      const marks = withMark(marksAt(before, puzzle), event.mark, event.squares, puzzle);
      return {
        ...withStep(before, marks),
        hint: hintAfter(context, marks),
        drag: event.drag === undefined ? undefined : { id: event.drag, before },
      };
    }),
    clear: assign(({ context }) => movedTo(withStep(context, startingMarks(context.puzzle)))),
    undo: assign(({ context: { steps, at } }) => movedTo({ steps, at: at - 1 })),
    redo: assign(({ context: { steps, at } }) => movedTo({ steps, at: at + 1 })),
    /** A hint is counted only if it tells something that no earlier one did. */
    showHint: assign(({ context }) => {
      const hint = nextDeduction(context.puzzle, marksIn(context), context.solution);
      if (!hint) return {};
      const told = marksAt({ steps: [context.hinted], at: 0 }, context.puzzle);
      const hinted = textOf(following(hint, told, context));
      return { hint, hinted, hints: Math.min(MOST_HINTS, context.hints + Number(hinted !== textOf(told))) };
    }),
    followHint: assign(({ context }) =>
      context.hint ? movedTo(withStep(context, following(context.hint, marksIn(context), context))) : {},
    ),
    countSecond: assign({ seconds: ({ context }) => Math.min(MOST_SECONDS, context.seconds + 1) }),
    noteToday: assign(({ context }) => dated(context, localToday())),
    noteVisibility: assign(({ event }) => {
      assertEvent(event, "visibility");
      return { isHidden: event.hidden };
    }),
    record: assign({ records: ({ context }) => recordsWith(context) }),
    save: ({ context: { host, records } }) => host.store.write(PUZZLES, records),
    /** Two tabs show one puzzle as it was last moved in either. */
    catchUp: assign(({ context }) => {
      const records = latest(context);
      const stored = progressIn(records, context);
      const hasMoved = stored && (stored.at !== context.at || stored.steps.join() !== context.steps.join());
      const hasNewHint = stored && stored.hints > context.hints;
      return {
        records,
        ...(hasNewHint && { hints: stored.hints, hinted: stored.hinted }),
        ...(hasMoved && { ...stored, ...movedTo(stored) }),
      };
    }),
  },
});
