import type { PatrolMedal, Result } from "./result";
import type { RefitName } from "./rules/refits";
import type { Vessel } from "./rules/tuning";

export interface PatrolScore extends Pick<Result, "id" | "grade" | "vessel" | "score" | "isWon" | "endedAt"> {
  /** The sea that it ended in. */
  readonly sea: number;
  /** Empty until it is signed. */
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

export const SCORES_PER_GRADE = 10;

export const scoresAt = ({ scores }: PatrolRecords, grade: number): readonly PatrolScore[] =>
  scores.filter((score) => score.grade === grade);

/** The medal that opens each ship. */
export const VESSEL_MEDALS: Readonly<Record<Vessel, PatrolMedal | undefined>> = {
  corvette: undefined,
  surveyor: "firstFlagship",
  raider: "blindPlot",
  privateer: "highMultiplier",
};
