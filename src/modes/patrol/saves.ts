import * as v from "valibot";
import { checkVariant } from "../../engine";
import { RECORDS } from "../../match/documents/records";
import { arrayOf, CountSchema, countBetween, isSame, nextSavedAt, type Store } from "../../platform/storage";
import {
  historyOf,
  isBegun,
  originOf,
  PATROL_RECORDS,
  PATROL_SAVE,
  type PatrolSave,
  type Run,
  savesIn,
} from "./document";
import { withResult } from "./finish";
import type { Result } from "./result";
import {
  coursesTo,
  firstCourse,
  fleetFor,
  HARDSHIPS,
  hiddenRules,
  isOver,
  type Patrol,
  PRIZES,
  REFIT_NAMES,
  restorePatrol,
  SEAS,
  type Setup,
  TRAIT_NAMES,
  TUNING,
  type Tuning,
  VESSELS,
} from "./rules";

const AmountSchema = countBetween(0, 100_000);
const TraitSchema = v.picklist(TRAIT_NAMES);
const RefitSchema = v.picklist(REFIT_NAMES);

const TuningSchema: v.GenericSchema<unknown, Tuning> = v.object({
  number: CountSchema,
  ...v.entriesFromList(
    ["hull", "repair", "missCost", "wrongPlotCost", "hitPoints", "parPoints"],
    AmountSchema,
  ),
  seas: arrayOf(
    v.object({
      side: countBetween(5, 12),
      lengths: arrayOf(countBetween(2, 5), 10),
      par: AmountSchema,
      flagship: v.exactOptional(TraitSchema),
    }),
    SEAS,
  ),
  refits: v.record(RefitSchema, AmountSchema),
  traits: v.record(TraitSchema, countBetween(0, 40)),
  prizes: v.object(v.entriesFromList(PRIZES, v.tuple([AmountSchema, AmountSchema]))),
  hardships: arrayOf(v.tuple([v.picklist(HARDSHIPS), countBetween(0, 40)]), 12),
  vessels: v.object(
    v.entriesFromList(
      VESSELS,
      v.object({ hull: v.pipe(v.number(), v.safeInteger()), refit: v.exactOptional(RefitSchema) }),
    ),
  ),
});

/** Whether every course can be sailed, so that a save never fails halfway. It may throw instead. */
const isSailable = (setup: Setup): boolean =>
  [firstCourse(setup), ...Array.from({ length: SEAS - 1 }, (_, i) => coursesTo(setup, i + 2)).flat()].every(
    (course) =>
      course.variant.fleet.length > 0 && !checkVariant(hiddenRules(course)) && fleetFor(setup, course),
  );

function replay({ seed, grade, vessel, tuning, actions }: PatrolSave): Patrol | undefined {
  if (isSame(tuning, TUNING)) return restorePatrol({ seed, grade, vessel, tuning: TUNING }, actions);
  const setup = v.is(TuningSchema, tuning) && { seed, grade, vessel, tuning: tuning as unknown as Tuning };
  return setup && isSailable(setup) ? restorePatrol(setup, actions) : undefined;
}

/** A save that can't be played is set aside, like any damaged document. */
export function resume(store: Store, save: PatrolSave): Run | undefined {
  try {
    const patrol = replay(save);
    if (patrol) return { ...originOf(save), patrol };
  } catch {
    // The rules throw at a tuning that no fleet fits.
  }
  store.reject(PATROL_SAVE, save);
  return undefined;
}

/** Saves a patrol, and records its result if it has one. It takes the place of any that was opened and never begun. */
export function saveRun(store: Store, run: Run, result?: Result): void {
  const { id, patrol } = run;
  const { seed, grade, vessel, tuning, actions, sea, tally } = patrol;
  const others = savesIn(store).filter((save) => save.id !== id);
  store.write(PATROL_SAVE, {
    ...originOf(run),
    seed,
    grade,
    vessel,
    score: tally.score,
    savedAt: nextSavedAt(store, PATROL_SAVE),
    sea: sea.course.sea,
    tuning: { ...tuning },
    actions,
  });
  for (const other of others) if (!isBegun(other)) store.remove(PATROL_SAVE, other);
  if (!result) return;
  store.update(PATROL_RECORDS, (records) =>
    withResult(records, result, patrol, store.read(RECORDS).initials),
  );
  // Until the result is safe, the save is what a reload would find it from.
  if (!store.isAllSaved()) return;
  for (const each of store.all(PATROL_SAVE))
    if (PATROL_SAVE.isSpent?.(each, store.read)) store.remove(PATROL_SAVE, each);
}

/** Whether another tab, or an import, has taken this patrol further. */
export function hasMovedElsewhere(store: Store, { id, patrol }: Run): boolean {
  if (isOver(patrol)) return false;
  if (store.read(PATROL_RECORDS).finished.includes(id)) return true;
  const stored = store.find(PATROL_SAVE, id)?.actions ?? patrol.actions;
  return stored !== patrol.actions && !historyOf(patrol.actions).startsWith(historyOf(stored));
}
