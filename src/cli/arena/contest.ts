import type { Prior } from "../../bots";
import { accept, type FleetRules, fleetRulesOf, type Rules } from "../../engine";
import { onAllCores, type Share } from "./cores";
import type { Entrant } from "./entrants";
import { aimSeed, type Batch, fleetFor, gameSeeds, type Outcome, outcomeOf } from "./games";
import { type Guest, openGuest } from "./guest";
import { sinkFleet } from "./sinkFleet";
import { WORKER_SCRIPT } from "./worker";

export interface Contest {
  readonly entrants: readonly Entrant[];
  readonly rules: Rules;
  readonly games: number;
  readonly seed: number;
  readonly prior: Prior;
  readonly cores?: number | undefined;
}

/** An entrant's games, in order. */
export interface Standing {
  readonly entrant: Entrant;
  readonly outcomes: readonly Outcome[];
}

interface Job {
  readonly entrant: Entrant;
  readonly seeds: readonly number[];
}

/** A user's bot gets a new thread for each batch, so whatever it keeps can't depend on how batches are shared out. */
const BATCH_GAMES = 25;
/** A bot that hangs in every one of these first games plays no more, since each would cost the whole time limit. */
const TRIAL_GAMES = 5;

const inBatches = (seeds: readonly number[]): readonly (readonly number[])[] =>
  Array.from({ length: Math.ceil(seeds.length / BATCH_GAMES) }, (_, i) =>
    seeds.slice(i * BATCH_GAMES, (i + 1) * BATCH_GAMES),
  );

async function playGuest(guest: Guest, seed: number, rules: FleetRules): Promise<Outcome> {
  const begun = await guest.begin(seed);
  if (!begun.ok) return outcomeOf(seed, { chart: [], fault: begun.refusal }, rules);
  const played = await sinkFleet(fleetFor(seed, rules), rules, async (chart) => {
    const aimed = await guest.aim(aimSeed(seed, chart), chart, rules);
    return aimed.ok ? accept([aimed.value]) : aimed;
  });
  return outcomeOf(seed, played, rules);
}

/** The first of the games with the most shots. */
export const worstOf = (outcomes: readonly Outcome[]): Outcome =>
  outcomes.reduce((worst, outcome) => (outcome.shots > worst.shots ? outcome : worst));

/** Only a worst game is ever replayed, and the others' squares would fill the memory in a long run. */
function trimmed(outcomes: readonly Outcome[]): readonly Outcome[] {
  const worst = worstOf(outcomes);
  return outcomes.map((outcome) => (outcome === worst ? outcome : { ...outcome, squares: [] }));
}

export function playContest(
  contest: Contest,
  onGames: (count: number) => void,
): Promise<readonly Standing[]> {
  const { entrants, prior, cores } = contest;
  const rules = fleetRulesOf(contest.rules, 1);
  const allSeeds = gameSeeds(contest.seed, contest.games);
  const withdrawn = new Set<Entrant>();

  async function play(
    { entrant, seeds }: Job,
    ask: (batch: Batch) => Promise<readonly Outcome[]>,
  ): Promise<readonly Outcome[]> {
    if ("bot" in entrant) {
      const outcomes = await ask({ bot: entrant.bot, seeds, rules, prior });
      onGames(seeds.length);
      return trimmed(outcomes);
    }
    const guest = openGuest(entrant.module);
    const outcomes: Outcome[] = [];
    for (const seed of seeds) {
      outcomes.push(
        withdrawn.has(entrant)
          ? outcomeOf(seed, { chart: [], fault: { reason: "notPlayed" } }, rules)
          : await playGuest(guest, seed, rules),
      );
      onGames(1);
    }
    guest.close();
    return trimmed(outcomes);
  }

  return onAllCores(WORKER_SCRIPT, { cores }, async (share: Share<Batch, readonly Outcome[]>) => {
    const jobsFor = (seeds: readonly number[]): readonly Job[] =>
      inBatches(seeds).flatMap((batch) => entrants.map((entrant) => ({ entrant, seeds: batch })));
    const trials = await share(jobsFor(allSeeds.slice(0, TRIAL_GAMES)), play);
    for (const [i, entrant] of entrants.entries())
      if (trials[i]?.every(({ fault }) => fault?.reason === "hung")) withdrawn.add(entrant);
    const batches = [...trials, ...(await share(jobsFor(allSeeds.slice(TRIAL_GAMES)), play))];
    return entrants.map((entrant, i) => ({
      entrant,
      outcomes: batches.filter((_, batch) => batch % entrants.length === i).flat(),
    }));
  });
}
