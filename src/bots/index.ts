import type { Clue } from "../engine";
import { type Fleet, type FleetRules, type Habit, type Memory, type Odds, seeded } from "../engine";
import { oddsOf } from "../odds";
import { admiral, habitsIn } from "./admiral";
import { type Hiding, hideBy } from "./hiding";
import { habitsUsed, type Knowledge, oddsInHindsight } from "./hindsight";
import { JUNIORS } from "./juniors";
import { admiralTactics } from "./weapons/admiral";
import { type ArmedBot, type ArmedSight, type Attack, armed } from "./weapons/armed";

export { PRIORS, type Prior } from "./bot";
export { oddsOf };

export const BOTS = { ...JUNIORS, admiral: armed(admiral, admiralTactics) } satisfies Record<
  string,
  ArmedBot
>;

interface Request {
  readonly bot: keyof typeof BOTS;
  readonly seed: number;
  readonly rules: FleetRules;
}

/** The bots and the odds, as the game asks for them. */
export const botService = {
  hide: async ({
    bot,
    seed,
    rules,
    hiding,
  }: Request & { readonly hiding?: Hiding | undefined }): Promise<Fleet> =>
    hiding ? hideBy(hiding, seeded(seed), rules) : BOTS[bot].hide(seeded(seed), rules),
  aim: async ({ bot, seed, ...sight }: Request & ArmedSight): Promise<Attack> =>
    BOTS[bot].attack(sight, seeded(seed)),
  habits: async (memory: Memory): Promise<readonly Habit[]> => habitsIn(memory),
  habitsUsed: async (memory: Memory): Promise<readonly Habit[]> => habitsUsed(memory),
  hindsight: async (positions: readonly Knowledge[]): Promise<readonly Odds[]> =>
    positions.map(oddsInHindsight),
  odds: async ({
    chart,
    rules,
    soundings,
  }: Pick<ArmedSight, "chart" | "rules"> & { readonly soundings: readonly Clue[] }): Promise<Odds> =>
    oddsOf(chart, rules, soundings),
};

export type BotService = typeof botService;
export type Job = keyof BotService;
export type JobInput<J extends Job> = Parameters<BotService[J]>[0];
export type Report<J extends Job> = Awaited<ReturnType<BotService[J]>>;

const jobs: { readonly [J in Job]: (input: JobInput<J>) => Promise<Report<J>> } = botService;

export const perform = <J extends Job>(job: J, input: JobInput<J>): Promise<Report<J>> => jobs[job](input);
