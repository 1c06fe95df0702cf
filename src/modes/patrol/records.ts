import { union } from "../../platform/storage";
import type { PatrolMedal, Result } from "./result";
import type { RefitName } from "./rules/refits";
import type { Vessel } from "./rules/tuning";

export interface PatrolScore extends Pick<Result, "id" | "grade" | "vessel" | "score" | "isWon" | "endedAt"> {
  /** The sea that it ended in. */
  readonly sea: number;
  /** The last that were used, until it is signed. */
  readonly initials: string;
}

/** A daily patrol's first try. */
export interface DayResult extends Pick<PatrolScore, "score" | "sea" | "isWon"> {
  readonly day: string;
  /** Whether it began on its own day. */
  readonly counts: boolean;
  /** How many tries have been finished. */
  readonly tries: number;
}

export interface PatrolRecords {
  /** Best first. */
  readonly scores: readonly PatrolScore[];
  /** The highest grade won, or 0. */
  readonly gradeWon: number;
  readonly medals: readonly PatrolMedal[];
  /** The refits ever taken, and those held at a win. */
  readonly found: readonly RefitName[];
  readonly wonWith: readonly RefitName[];
  /** These two are latest first. */
  readonly days: readonly DayResult[];
  readonly recent: readonly Result[];
  /** The ids of finished patrols, so that an old copy of one is never taken up again. */
  readonly finished: readonly string[];
}

export const NO_PATROLS: PatrolRecords = {
  scores: [],
  gradeWon: 0,
  medals: [],
  found: [],
  wonWith: [],
  days: [],
  recent: [],
  finished: [],
};

const SCORES_PER_GRADE = 10;

export const scoresAt = ({ scores }: PatrolRecords, grade: number): readonly PatrolScore[] =>
  scores.filter((score) => score.grade === grade);

/** The medal that opens each ship. */
export const VESSEL_MEDALS: Readonly<Record<Vessel, PatrolMedal | undefined>> = {
  corvette: undefined,
  surveyor: "firstFlagship",
  raider: "blindPlot",
  privateer: "highMultiplier",
};

export const MOST = { scores: 60, days: 4000, recent: 20, finished: 1000 } as const;

export const dayIn = ({ days }: PatrolRecords, day: string): DayResult | undefined =>
  days.find((each) => each.day === day);

export const vesselsOpenedBy = (medals: readonly PatrolMedal[]): readonly Vessel[] =>
  (Object.keys(VESSEL_MEDALS) as Vessel[]).filter((vessel) => {
    const medal = VESSEL_MEDALS[vessel];
    return !medal || medals.includes(medal);
  });

/** Of two first tries at one day, the one from that day counts, or else ours. */
function mergeDays(ours: readonly DayResult[], theirs: readonly DayResult[]): readonly DayResult[] {
  const counting = new Map(theirs.filter(({ counts }) => counts).map((each) => [each.day, each]));
  const kept = ours.map((own) => (!own.counts && counting.get(own.day)) || own);
  return union(kept, theirs, ({ day }) => day);
}

export function mergePatrols(ours: PatrolRecords, theirs: PatrolRecords): PatrolRecords {
  const scores = union(ours.scores, theirs.scores, ({ id }) => id).toSorted((a, b) => b.score - a.score);
  return {
    scores: scores.filter(
      (score) => scores.filter(({ grade }) => grade === score.grade).indexOf(score) < SCORES_PER_GRADE,
    ),
    gradeWon: Math.max(ours.gradeWon, theirs.gradeWon),
    medals: union(ours.medals, theirs.medals),
    found: union(ours.found, theirs.found),
    wonWith: union(ours.wonWith, theirs.wonWith),
    days: mergeDays(ours.days, theirs.days)
      .toSorted((a, b) => b.day.localeCompare(a.day))
      .slice(0, MOST.days),
    recent: union(ours.recent, theirs.recent, ({ id }) => id).slice(0, MOST.recent),
    finished: union(ours.finished, theirs.finished).slice(0, MOST.finished),
  };
}

/** What has been opened stays, as medals do. So do the ids, so that no daily patrol gets a second first try. */
export const erasePatrols = (records: PatrolRecords): PatrolRecords => ({
  ...records,
  scores: [],
  days: [],
  recent: [],
});
