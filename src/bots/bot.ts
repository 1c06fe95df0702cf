import type { Chart, Fleet, FleetRules, Memory, Random, Square } from "../engine";

/** What the Admiral expects of a stranger: the leanings that people have, or none. */
export const PRIORS = ["people", "uniform"] as const;
export type Prior = (typeof PRIORS)[number];

/** All that a bot is told before it fires. There is nothing in it to cheat with. */
export interface Sight {
  readonly chart: Chart;
  readonly rules: FleetRules;
  /** How many squares to call. It hears no answer until it has called them all. */
  readonly shots: number;
  /** Of this variant only. */
  readonly memory: Memory;
  /** "people" unless given. */
  readonly prior?: Prior;
}

export interface Bot {
  readonly aim: (sight: Sight, random: Random) => readonly Square[];
  readonly hide: (random: Random, rules: FleetRules) => Fleet;
}

/** The choices that share the highest score. */
export function bestOf<T>(choices: readonly T[], score: (choice: T) => number): readonly T[] {
  const scores = choices.map(score);
  const top = Math.max(...scores);
  return choices.filter((_, i) => scores[i] === top);
}

/** Builds a salvo by choosing again and again from the squares that are left. */
export function oneByOne(
  shots: number,
  from: readonly Square[],
  choose: (left: readonly Square[]) => Square,
): readonly Square[] {
  if (shots === 0) return [];
  const chosen = choose(from);
  return [
    chosen,
    ...oneByOne(
      shots - 1,
      from.filter((square) => square !== chosen),
      choose,
    ),
  ];
}
