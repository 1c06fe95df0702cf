import { createActor, fromPromise } from "xstate";
import { branch, isHit, type Match, type Pair, pick, seeded, sizeOf, WAYS, type Way } from "../../engine";
import { matchMachine } from "../../match/machine/matchMachine";
import type { MatchInput } from "../../match/machine/matchSetup";
import { botPair, type Game, type Host } from "../../match/model";
import { newGameFor } from "../../match/newGame";
import { type Clock, promptClock } from "../../platform/clock";
import { BOT_NAMES, type BotName } from "../../platform/opponents";
import { openStore } from "../../platform/storage";

/** The attract loop, in order. */
export const SLIDES = ["logo", "battle", "scores", "dare", "mode"] as const;
export type Slide = (typeof SLIDES)[number];

export const IDLE_BEFORE_DEMO = 10_000;

/** The attract loop, about 40 seconds in all. The battle is joined at most this long before its result. */
export const ATTRACT_TIMES = {
  logo: 4000,
  battle: 14_000,
  result: 3000,
  scores: 4500,
  dare: 5000,
  mode: 9500,
  modeMove: 1500,
} as const;

/** The Cadet is left out: a hundred blind shots make a dull show. */
const PAIRINGS: readonly Pair<BotName>[] = BOT_NAMES.filter((bot) => bot !== "cadet").flatMap((a, _, bots) =>
  bots.map((b): Pair<BotName> => [a, b]),
);

/** Goes round every pairing before one comes up again. */
export function pairing(seed: number, count: number): Pair<BotName> {
  const first = pick(PAIRINGS, seeded(branch(seed, "pairing")));
  return PAIRINGS[(PAIRINGS.indexOf(first) + count) % PAIRINGS.length] ?? first;
}

/** Every other battle is classic, and those between are Echo and Arcade in turn. */
export const demoWay = (count: number): Way =>
  count % 2 === 0 ? "classic" : count % 4 === 1 ? "echo" : "arcade";

/** A loser who was this few hits short has made a good show. */
const CLOSE_MARGIN = 2;

/** How many more hits the loser of a finished match needed. A close win is a better ending than a draw. */
function marginOfVictory({ charts, rules, result }: Match): number {
  if (result?.kind === "draw") return CLOSE_MARGIN + 0.5;
  return sizeOf(rules.fleet) - Math.min(...charts.map((chart) => chart.filter(isHit).length));
}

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

/** For a mode on show: it stores nothing, says nothing, and keeps the loop's own pace. */
export const demoHost = ({ host, demoSeed, demos }: DemoInput): Host => ({
  ...host,
  store: openStore(),
  seed: branch(demoSeed, "mode", demos),
  settings: () => ({ ...host.settings(), pace: "normal" }),
  refuse: () => undefined,
  notify: () => undefined,
});

function candidate({ host, demoSeed, demos }: DemoInput, attempt: number): MatchInput {
  // These two ranks are the most evenly matched.
  const bots: Pair<BotName> = demos % 2 === 0 ? ["admiral", "captain"] : ["captain", "admiral"];
  const rules = WAYS[demoWay(demos)];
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
