import * as v from "valibot";
import {
  arrayOf,
  type Collection,
  CountSchema,
  countBetween,
  DaySchema,
  InitialsSchema,
  LaunchSchema,
  NameSchema,
  PlacementSchema,
  SeedSchema,
  ShipSchema,
  type Single,
  SquareSchema,
  type Store,
} from "../../platform/storage";
import { erasePatrols, MOST, mergePatrols, NO_PATROLS, type PatrolRecords, VESSEL_MEDALS } from "./records";
import { KINDS, MEDAL_NAMES, type Result } from "./result";
import type { Action, Patrol, RefitName, Vessel } from "./rules";
import { entryText } from "./words/entry";

// These load before the title, so they check shapes alone. Whether a save can be played is found when it is opened.

/** What a patrol is, beside its rules. */
type Origin = Pick<Result, "id" | "kind" | "day" | "rival" | "counts">;

export const originOf = ({ id, kind, day, rival, counts }: Origin): Origin => ({
  id,
  kind,
  day,
  rival,
  counts,
});

export interface Run extends Origin {
  readonly patrol: Patrol;
}

export interface PatrolSave extends Origin, Pick<Result, "seed" | "grade" | "vessel" | "score"> {
  readonly savedAt: number;
  /** With `score`, this is for lists, which don't play the actions. */
  readonly sea: number;
  readonly tuning: Readonly<Record<string, unknown>>;
  readonly actions: readonly Action[];
}

export const PATROL_ID = /^(run|day)-[\da-z-]{1,30}$/;
const MOST_ACTIONS = 4000;

const IdSchema = v.pipe(v.string(), v.regex(PATROL_ID));
const GradeSchema = countBetween(1, 6);
const SeaSchema = countBetween(1, 9);
const VesselSchema = v.picklist(Object.keys(VESSEL_MEDALS) as Vessel[]);
const MedalsSchema = arrayOf(v.picklist(MEDAL_NAMES), MEDAL_NAMES.length);
/** A refit that has since been withdrawn is kept, and not shown. */
const RefitSchema = v.custom<RefitName>((name) => typeof name === "string" && /^[a-zA-Z]{1,30}$/.test(name));

const SHARED = {
  id: IdSchema,
  kind: v.picklist(KINDS),
  day: v.optional(DaySchema),
  rival: v.optional(
    v.object({ name: NameSchema, scores: arrayOf(CountSchema, 9), isWon: v.boolean(), tuning: CountSchema }),
  ),
  counts: v.boolean(),
  seed: SeedSchema,
  grade: GradeSchema,
  vessel: VesselSchema,
  score: CountSchema,
};

const ActionSchema = v.variant("type", [
  v.object({ type: v.literal("fire"), square: SquareSchema }),
  v.object({ type: v.literal("launch"), launch: LaunchSchema }),
  v.object({ type: v.literal("plot"), ship: ShipSchema, placement: PlacementSchema }),
  v.object({ type: v.literal("freeShot"), square: SquareSchema }),
  v.object({ type: v.literal("take"), refit: RefitSchema, drop: v.exactOptional(RefitSchema) }),
  v.object({ type: v.literal("skip") }),
  v.object({ type: v.literal("sail"), course: v.picklist([0, 1]) }),
  v.object({ type: v.literal("resign") }),
]);

/** Its text is the same wherever the same actions were played, whatever the order of their fields. */
export const historyOf = (actions: readonly Action[]): string =>
  actions.map((action) => JSON.stringify(v.parse(ActionSchema, action))).join("");

export const PATROL_SAVE: Collection<PatrolSave> = {
  name: "patrol",
  label: () => entryText.stored.save,
  itemLabel: () => entryText.stored.saves,
  version: 1,
  limit: 400_000,
  schema: v.object({
    ...SHARED,
    savedAt: CountSchema,
    sea: SeaSchema,
    tuning: v.record(v.string(), v.unknown()),
    actions: arrayOf(ActionSchema, MOST_ACTIONS),
  }),
  write: (save) => save,
  idOf: ({ id }) => id,
  historyOf: ({ actions }) => historyOf(actions),
  isSpent: ({ id }, read) => read(PATROL_RECORDS).finished.includes(id),
  isProgress: ({ sea }) => sea > 1,
};

const PercentSchema = countBetween(0, 100);
const MISS = { sea: SeaSchema, fired: SquareSchema };

const LessonSchema = v.variant("kind", [
  v.object({ kind: v.literal("sureSquare"), ...MISS, better: SquareSchema }),
  v.object({ kind: v.literal("markedWater"), ...MISS }),
  v.object({ kind: v.literal("surePlot"), sea: SeaSchema, ship: ShipSchema, points: CountSchema }),
  v.object({ kind: v.literal("longPlot"), sea: SeaSchema, ship: ShipSchema, chance: PercentSchema }),
  v.object({
    kind: v.literal("betterSquare"),
    ...MISS,
    chance: PercentSchema,
    better: SquareSchema,
    best: PercentSchema,
  }),
  v.object({ kind: v.literal("bestMove"), sea: SeaSchema, points: CountSchema }),
  v.object({ kind: v.literal("noHit"), sea: SeaSchema }),
]);

const SeaResultSchema = v.object({
  ...v.entriesFromList(["isHard", "isFlagship", "isCleared"], v.boolean()),
  ...v.entriesFromList(
    ["misses", "par", "rightPlots", "wrongPlots", "score", "hull", "multiplier"],
    CountSchema,
  ),
});

const ResultSchema = v.object({
  ...SHARED,
  endedAt: CountSchema,
  tuning: CountSchema,
  isWon: v.boolean(),
  seas: v.pipe(arrayOf(SeaResultSchema, 9), v.minLength(1)),
  refits: arrayOf(RefitSchema, 12),
  earned: v.object({
    medals: MedalsSchema,
    vessels: arrayOf(VesselSchema, 4),
    grade: v.optional(GradeSchema),
  }),
  lesson: v.optional(LessonSchema),
});

const OUTCOME = { score: CountSchema, sea: SeaSchema, isWon: v.boolean() };

const ScoreSchema = v.object({
  id: IdSchema,
  grade: GradeSchema,
  vessel: VesselSchema,
  ...OUTCOME,
  endedAt: CountSchema,
  initials: InitialsSchema,
});

export const PATROL_RECORDS: Single<PatrolRecords> = {
  name: "patrolRecords",
  label: () => entryText.stored.records,
  version: 1,
  limit: 600_000,
  schema: v.object({
    scores: arrayOf(ScoreSchema, MOST.scores),
    gradeWon: countBetween(0, 6),
    medals: MedalsSchema,
    found: arrayOf(RefitSchema, 500),
    wonWith: arrayOf(RefitSchema, 500),
    days: arrayOf(
      v.object({ day: DaySchema, ...OUTCOME, counts: v.boolean(), tries: CountSchema }),
      MOST.days,
    ),
    recent: arrayOf(ResultSchema, MOST.recent),
    finished: arrayOf(IdSchema, MOST.finished),
  }),
  write: (records) => records,
  initial: NO_PATROLS,
  merge: mergePatrols,
  withoutRecords: erasePatrols,
  items: ({ scores, medals, days, found }) => [
    [entryText.stored.scores, scores.map(({ id }) => id)],
    [entryText.stored.medals, medals],
    [entryText.stored.days, days.map(({ day }) => day)],
    [entryText.stored.refits, found],
  ],
  isProgress: ({ finished }) => finished.length > 0,
};

/** Latest first, begun or not. */
export function savesIn(store: Store): readonly PatrolSave[] {
  const { finished } = store.read(PATROL_RECORDS);
  return store.all(PATROL_SAVE).filter(({ id }) => !finished.includes(id));
}

export const isBegun = ({ actions }: Pick<PatrolSave, "actions">): boolean => actions.length > 0;
