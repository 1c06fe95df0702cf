import * as v from "valibot";
import { arrayOf, CountSchema, countBetween, DaySchema, type Single } from "../../platform/storage";
import {
  MOST_HINTS,
  MOST_OWN,
  MOST_SECONDS,
  MOST_SOLVED,
  MOST_STEPS,
  mergePuzzles,
  NO_PUZZLES,
  type PuzzleRecords,
} from "./records";
import { entryText } from "./words/entry";

const SecondsSchema = countBetween(0, MOST_SECONDS);
const HintsSchema = countBetween(0, MOST_HINTS);

/** A list and not an object, since there may be thousands. */
const SolvedSchema = v.pipe(
  v.strictTuple([DaySchema, SecondsSchema, HintsSchema, v.boolean()]),
  v.transform(([day, seconds, hints, isOnTheDay]) => ({ day, seconds, hints, isOnTheDay })),
);

const PROGRESS = {
  seconds: SecondsSchema,
  hints: HintsSchema,
  steps: arrayOf(v.pipe(v.string(), v.regex(/^[?.#]{1,144}$/)), MOST_STEPS),
  at: CountSchema,
  // Version 2 added this, `wasOpenOnTheDay` and `own`.
  hinted: v.optional(v.pipe(v.string(), v.regex(/^[?.#]{0,144}$/)), ""),
};

const StartedSchema = v.object({
  day: DaySchema,
  ...PROGRESS,
  wasOpenOnTheDay: v.optional(v.boolean(), false),
});
const OwnSchema = v.object({ text: v.pipe(v.string(), v.maxLength(400)), ...PROGRESS });

export const PUZZLES: Single<PuzzleRecords> = {
  name: "puzzles",
  label: () => entryText.stored,
  version: 2,
  // Room for twenty-five years of puzzles, all of them left unfinished.
  limit: 5_000_000,
  schema: v.pipe(
    v.object({
      version: v.picklist([1, 2]),
      solved: arrayOf(SolvedSchema, MOST_SOLVED),
      started: v.array(StartedSchema),
      own: v.optional(arrayOf(OwnSchema, MOST_OWN)),
    }),
    v.check(({ started, own = [] }) => [...started, ...own].every(({ steps, at }) => at < steps.length)),
    v.transform(({ version: _, ...records }): PuzzleRecords => records),
    v.check(({ solved }) => solved.every(({ day }, i) => day > (solved[i - 1]?.day ?? ""))),
  ),
  write: ({ solved, started, own }) => ({
    own,
    solved: solved.map(({ day, seconds, hints, isOnTheDay }) => [day, seconds, hints, isOnTheDay]),
    started: started.map(({ day, seconds, hints, steps, at, hinted, wasOpenOnTheDay }) => ({
      day,
      seconds,
      hints,
      steps,
      at,
      hinted,
      wasOpenOnTheDay,
    })),
  }),
  initial: NO_PUZZLES,
  savesOften: true,
  merge: mergePuzzles,
  // A day keeps its name when it is solved, so that solving it does not count as losing it.
  items: ({ solved, started, own = [] }) => [
    [entryText.puzzles, [...solved, ...started].map(({ day }) => day).concat(own.map(({ text }) => text))],
  ],
  isProgress: ({ solved }) => solved.length > 0,
};
