import {
  type Chart,
  type Fleet,
  type Habit,
  type Memory,
  type Odds,
  type Spacing,
  type Square,
  seeded,
} from "../engine";
import { admiral, habitsIn } from "./admiral";
import type { Bot, Sight } from "./bot";
import { cadet } from "./cadet";
import { captain } from "./captain";
import { lieutenant } from "./lieutenant";
import { exactOdds } from "../odds/exact";

export { exactOdds };

export const BOTS = { cadet, lieutenant, captain, admiral } satisfies Record<string, Bot>;

interface Request {
  readonly bot: keyof typeof BOTS;
  readonly seed: number;
  readonly spacing: Spacing;
}

/** The bots and the odds, as the game asks for them. */
export const crew = {
  hide: async ({ bot, seed, spacing }: Request): Promise<Fleet> => BOTS[bot].hide(seeded(seed), spacing),
  aim: async ({ bot, seed, ...sight }: Request & Sight): Promise<readonly Square[]> =>
    BOTS[bot].aim(sight, seeded(seed)),
  habits: async (memory: Memory): Promise<readonly Habit[]> => habitsIn(memory),
  odds: async ({ chart, spacing }: { readonly chart: Chart; readonly spacing: Spacing }): Promise<Odds> =>
    exactOdds(chart, spacing),
};

export type Crew = typeof crew;
export type Job = keyof Crew;
export type Brief<J extends Job> = Parameters<Crew[J]>[0];
export type Report<J extends Job> = Awaited<ReturnType<Crew[J]>>;

const jobs: { readonly [J in Job]: (brief: Brief<J>) => Promise<Report<J>> } = crew;

export const perform = <J extends Job>(job: J, brief: Brief<J>): Promise<Report<J>> => jobs[job](brief);
