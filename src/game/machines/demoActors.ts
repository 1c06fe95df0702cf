import { createActor, fromPromise } from "xstate";
import { ATTRACT_TIMES, CLOSE_MARGIN, type Clock, type Game, marginOfVictory, promptClock } from "../model";
import { matchMachine } from "./matchMachine";
import type { MatchInput } from "./matchSetup";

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

/**
 * Gives the closest of a few games, near its end. The bots play on from there, and since their chance comes from the
 * game's seed, it ends as it did here. Fails if a bot does.
 */
export const chooseDemo = fromPromise<Game | undefined, readonly MatchInput[]>(async ({ input, signal }) => {
  let closest: Rehearsal | undefined;
  for (const candidate of input) {
    signal.throwIfAborted();
    const rehearsal = await rehearse(candidate, signal);
    if (!closest || rehearsal.margin < closest.margin) closest = rehearsal;
    if (closest.margin <= CLOSE_MARGIN) break;
  }
  return closest?.late;
});
