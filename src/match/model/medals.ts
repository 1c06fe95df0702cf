/** In the order that Records shows them. Stored by name, so none may be renamed. */
export const MEDAL_NAMES = [
  "cadet",
  "lieutenant",
  "captain",
  "admiral",
  "openingShot",
  "hotStreak",
  "needle",
  "bigGame",
  "sharpshooter",
  "unsinkable",
  "lastAfloat",
  "comeback",
  "downTogether",
  "openWater",
  "sameAgain",
  "hatTrick",
  "broadside",
  "fullArsenal",
  "islander",
  "paperNavy",
  "company",
] as const;
export type MedalName = (typeof MEDAL_NAMES)[number];

/** The first time that a medal was won. */
export interface Award {
  readonly medal: MedalName;
  readonly game: string;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** Keeps the earliest award of each medal. */
export function mergeAwards(ours: readonly Award[], theirs: readonly Award[]): readonly Award[] {
  const all = [...ours, ...theirs].toSorted((a, b) => a.at - b.at);
  return MEDAL_NAMES.flatMap((name) => all.find(({ medal }) => medal === name) ?? []);
}
