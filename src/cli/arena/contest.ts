import type { Prior } from "../../bots";
import { accept, type FleetRules, fleetRulesOf, type Rules } from "../../engine";
import { playCommand } from "./botCommand";
import { onAllCores, type Share } from "./cores";
import type { Entrant } from "./entrants";
import { faultText } from "./fault";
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

/** A user's module gets a new process for each batch, so whatever it keeps can't depend on how batches are shared out. */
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

const isOutOfMemory = ({ fault }: Outcome): boolean => fault?.reason === "outOfMemory";

/** Plays a user's games one after another, until it is closed. */
function openPlayer(
  entrant: Exclude<Entrant, { readonly bot: unknown }>,
  rules: FleetRules,
): { readonly play: (seed: number) => Promise<Outcome>; readonly close?: () => void } {
  if ("command" in entrant)
    return { play: async (seed) => outcomeOf(seed, await playCommand(entrant.command, seed, rules), rules) };
  const guest = openGuest(entrant.module);
  let isFresh = true;
  return {
    async play(seed) {
      let outcome = await playGuest(guest, seed, rules);
      // Node never frees the copies of a module that earlier games loaded, and the bot is not to blame for those.
      if (isOutOfMemory(outcome) && !isFresh) outcome = await playGuest(guest, seed, rules);
      isFresh = isOutOfMemory(outcome);
      return outcome;
    },
    close: guest.close,
  };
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
  const toldToFlush = new Set<Entrant>();

  async function play(
    { entrant, seeds }: Job,
    ask: (batch: Batch) => Promise<readonly Outcome[]>,
  ): Promise<readonly Outcome[]> {
    if ("bot" in entrant) {
      const outcomes = await ask({ bot: entrant.bot, seeds, rules, prior });
      onGames(seeds.length);
      return trimmed(outcomes);
    }
    const player = openPlayer(entrant, rules);
    const outcomes: Outcome[] = [];
    for (const seed of seeds) {
      const outcome = withdrawn.has(entrant)
        ? outcomeOf(seed, { chart: [], fault: { reason: "notPlayed" } }, rules)
        : await player.play(seed);
      // The report may be many time limits away.
      if ("command" in entrant && outcome.fault?.reason === "hung" && !toldToFlush.has(entrant)) {
        toldToFlush.add(entrant);
        entrant.command.onOutput(`\n${entrant.name}: ${faultText(outcome.fault)}\n`);
      }
      outcomes.push(outcome);
      onGames(1);
    }
    player.close?.();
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
