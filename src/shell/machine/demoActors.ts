import { createActor, fromPromise } from "xstate";
import { branch } from "../../engine";
import { matchMachine } from "../../match/machine/matchMachine";
import type { MatchInput } from "../../match/machine/matchSetup";
import { ATTRACT_TIMES, botPair, type Game, type Host } from "../../match/model";
import { newGameFor } from "../../match/newGame";
import { type Clock, promptClock } from "../../platform/clock";
import { CLOSE_MARGIN, demoBilling, marginOfVictory } from "./demo";

interface Rehearsal {
  readonly margin: number;
  /** The game as it stood shortly before its end. */
  readonly late: Game;
}

/** Has the match machine play a whole game, adding its pauses up instead of waiting for them. */
function rehearse(input: MatchInput, cancel: AbortSignal): Promise<Rehearsal> {
  let elapsed = 0;
  const clock: Clock<() => void> = {
    ...promptClock,
    setTimeout(action, delay) {
      elapsed += delay;
      return promptClock.setTimeout(action, 0);
    },
  };
  const turns: { readonly at: number; readonly game: Game }[] = [];
  const actor = createActor(matchMachine, { input, clock });
  return new Promise((resolve, reject) => {
    cancel.addEventListener("abort", () => actor.stop());
    actor.subscribe({
      error: reject,
      next(snapshot) {
        const { game } = snapshot.context;
        if (snapshot.matches({ turn: "aiming" })) turns.push({ at: elapsed, game });
        if (!snapshot.hasTag("over")) return;
        actor.stop();
        const late = turns.find(({ at }) => elapsed - at <= ATTRACT_TIMES.battle)?.game ?? game;
        resolve({ margin: marginOfVictory(game.match), late });
      },
    });
    actor.start();
  });
}

const ATTEMPTS = 5;

interface DemoInput {
  readonly host: Host;
  readonly demoSeed: number;
  readonly demos: number;
}

function candidate({ host, demoSeed, demos }: DemoInput, attempt: number): MatchInput {
  const { bots, rules } = demoBilling(demos);
  const game = newGameFor(host, botPair(bots), rules, branch(demoSeed, "demo", demos, attempt));
  const notify = (): never => {
    throw new Error("A bot failed in a rehearsal.");
  };
  return { host: { ...host, notify }, game, differences: {}, pace: "normal" };
}

/**
 * Gives the closest of a few games, near its end. The bots play on from there, and since their chance comes from the
 * game's seed, it ends as it did here. Fails if a bot does.
 */
export const chooseDemo = fromPromise<Game | undefined, DemoInput>(async ({ input, signal }) => {
  let closest: Rehearsal | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    signal.throwIfAborted();
    const rehearsal = await rehearse(candidate(input, attempt), signal);
    if (!closest || rehearsal.margin < closest.margin) closest = rehearsal;
    if (closest.margin <= CLOSE_MARGIN) break;
  }
  return closest?.late;
});
