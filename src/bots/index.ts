import {
  type Chart,
  type Fleet,
  type FleetRules,
  type Habit,
  type Memory,
  type Odds,
  type Square,
  seeded,
} from "../engine";
import { oddsOf } from "../odds";
import { admiral, habitsIn } from "./admiral";
import type { Bot, Sight } from "./bot";
import { cadet } from "./cadet";
import { captain } from "./captain";
import { lieutenant } from "./lieutenant";

export { PRIORS, type Prior } from "./bot";
export { oddsOf };

export const BOTS = { cadet, lieutenant, captain, admiral } satisfies Record<string, Bot>;

interface Request {
  readonly bot: keyof typeof BOTS;
  readonly seed: number;
  readonly rules: FleetRules;
}

/** The bots and the odds, as the game asks for them. */
export const botService = {
  hide: async ({ bot, seed, rules }: Request): Promise<Fleet> => BOTS[bot].hide(seeded(seed), rules),
  aim: async ({ bot, seed, ...sight }: Request & Sight): Promise<readonly Square[]> =>
    BOTS[bot].aim(sight, seeded(seed)),
  habits: async (memory: Memory): Promise<readonly Habit[]> => habitsIn(memory),
  odds: async ({ chart, rules }: { readonly chart: Chart; readonly rules: FleetRules }): Promise<Odds> =>
    oddsOf(chart, rules),
};

export type BotService = typeof botService;
export type Job = keyof BotService;
export type JobInput<J extends Job> = Parameters<BotService[J]>[0];
export type Report<J extends Job> = Awaited<ReturnType<BotService[J]>>;

const jobs: { readonly [J in Job]: (input: JobInput<J>) => Promise<Report<J>> } = botService;

export const perform = <J extends Job>(job: J, input: JobInput<J>): Promise<Report<J>> => jobs[job](input);
