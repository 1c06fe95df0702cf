import { BOTS, type Prior } from "../../bots";
import {
  accept,
  branch,
  type Chart,
  type Fleet,
  type FleetRules,
  randomFleet,
  type Square,
  seeded,
  waterOn,
} from "../../engine";
import type { BotName } from "../../platform/opponents";
import type { Fault } from "./fault";
import { type ShotsFired, sinkFleet } from "./sinkFleet";

/** How one bot did against one fleet. */
export interface Outcome {
  readonly seed: number;
  readonly shots: number;
  readonly fault?: Fault;
  readonly squares: readonly Square[];
}

/** Games for one of our own bots. */
export interface Batch {
  readonly bot: BotName;
  readonly seeds: readonly number[];
  readonly rules: FleetRules;
  readonly prior: Prior;
}

/** The first game has the run's own seed, so any game can be played again as a run of one. */
export const gameSeeds = (seed: number, games: number): readonly number[] =>
  Array.from({ length: games }, (_, game) => (game === 0 ? seed : branch(seed, "game", game)));

export const fleetFor = (seed: number, rules: FleetRules): Fleet =>
  randomFleet(seeded(branch(seed, "fleet")), rules);

/** The same for every bot, so two bots part only where they choose differently. */
export const aimSeed = (seed: number, chart: Chart): number => branch(seed, "aim", chart.length);

export const outcomeOf = (seed: number, { chart, fault }: ShotsFired<Fault>, rules: FleetRules): Outcome => ({
  seed,
  shots: fault ? waterOn(rules).length : chart.length,
  squares: chart.map(({ square }) => square),
  ...(fault && { fault }),
});

export async function playBatch({ bot, seeds, rules, prior }: Batch): Promise<readonly Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const seed of seeds) {
    const played = await sinkFleet<never>(fleetFor(seed, rules), rules, (chart) =>
      accept(BOTS[bot].aim({ chart, rules, prior, shots: 1, memory: [] }, seeded(aimSeed(seed, chart)))),
    );
    outcomes.push(outcomeOf(seed, played, rules));
  }
  return outcomes;
}
