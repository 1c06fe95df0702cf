import {
  type Chart,
  type Clue,
  type Fleet,
  type FleetRules,
  type Memory,
  type Random,
  type Settled,
  type Square,
  settleClues,
} from "../engine";

/** What the Admiral expects of a stranger: the leanings that people have, or none. */
export const PRIORS = ["people", "uniform"] as const;
export type Prior = (typeof PRIORS)[number];

/** All that a bot is told before it fires. There is nothing in it to cheat with. */
export interface Sight {
  readonly chart: Chart;
  /** What is known besides the chart and its echoes. */
  readonly clues?: readonly Clue[];
  readonly rules: FleetRules;
  /** How many squares to call. It hears no answer until it has called them all. */
  readonly shots: number;
  /** Of this variant only. */
  readonly memory: Memory;
  /** "people" unless given. */
  readonly prior?: Prior;
}

/** What a bot aims a shell by. Without echoes that is the chart alone, and pings are left to its tactics. */
export const settled = (sight: Sight): Sight & Settled => ({
  ...sight,
  ...(sight.rules.miss === "echo" ? settleClues(sight.chart, sight.clues ?? [], sight.rules) : { clues: [] }),
});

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
