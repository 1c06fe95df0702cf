import type { Ship, Square } from "../../engine";
import type { RefitName } from "./rules/refits";
import type { Vessel } from "./rules/tuning";

export const KINDS = ["free", "daily", "seeded", "race"] as const;
/** A `race` is opened by a friend's link. */
export type PatrolKind = (typeof KINDS)[number];

/** Stored by name. */
export const MEDAL_NAMES = [
  "firstFlagship",
  "homecoming",
  "blindPlot",
  "cleanSea",
  "highMultiplier",
  "lastPlank",
  "travellingLight",
  "topGrade",
] as const;
export type PatrolMedal = (typeof MEDAL_NAMES)[number];

/** The numbers that medals ask for. */
export const FEATS = {
  blindPlot: 3,
  cleanSea: 1,
  cleanSeaFrom: 3,
  highMultiplier: 20,
  lastPlank: 1,
  travellingLight: 2,
} as const;

export interface SeaResult {
  readonly isHard: boolean;
  readonly isFlagship: boolean;
  readonly isCleared: boolean;
  readonly misses: number;
  readonly par: number;
  readonly rightPlots: number;
  readonly wrongPlots: number;
  /** These three are as they stood at the end of the sea. */
  readonly score: number;
  readonly hull: number;
  readonly multiplier: number;
}

/** One true thing about a patrol. Chances are whole percentages. */
export type Lesson = { readonly sea: number } & (
  | { readonly kind: "sureSquare"; readonly fired: Square; readonly better: Square }
  | { readonly kind: "markedWater"; readonly fired: Square }
  | { readonly kind: "surePlot"; readonly ship: Ship; readonly points: number }
  | { readonly kind: "longPlot"; readonly ship: Ship; readonly chance: number }
  | {
      readonly kind: "betterSquare";
      readonly fired: Square;
      readonly chance: number;
      readonly better: Square;
      readonly best: number;
    }
  | { readonly kind: "bestMove"; readonly points: number }
  | { readonly kind: "noHit" }
);

export type LessonWords = {
  readonly [Kind in Lesson["kind"]]: (lesson: Extract<Lesson, { kind: Kind }>) => string;
};

/** A friend's patrol, from a link. */
export interface Rival {
  /** It may be empty. */
  readonly name: string;
  /** The score at the end of each sea that they sailed. */
  readonly scores: readonly number[];
  readonly isWon: boolean;
  /** The number of the tuning that they sailed under. */
  readonly tuning: number;
}

/** All that is kept of a finished patrol, so that no retuning can change it. */
export interface Result {
  readonly id: string;
  readonly kind: PatrolKind;
  /** A daily patrol's date. */
  readonly day?: string | undefined;
  readonly rival?: Rival | undefined;
  /** Whether it can set a high score and open anything. */
  readonly counts: boolean;
  readonly endedAt: number;
  readonly seed: number;
  readonly grade: number;
  readonly vessel: Vessel;
  readonly tuning: number;
  readonly isWon: boolean;
  readonly score: number;
  /** Those that were sailed. */
  readonly seas: readonly SeaResult[];
  readonly refits: readonly RefitName[];
  /** What it was the first to earn. */
  readonly earned: {
    readonly medals: readonly PatrolMedal[];
    readonly vessels: readonly Vessel[];
    readonly grade?: number | undefined;
  };
  /** It comes a moment after the rest. */
  readonly lesson?: Lesson | undefined;
}
