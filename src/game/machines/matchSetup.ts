import { assertEvent, assign, enqueueActions, sendParent, setup } from "xstate";
import { insist, type Square } from "../../engine";
import type { BotPort, Command, Order, Refusal, Signal, StoreNews, VerifiedMatch } from "../model";
import {
  advance,
  allReady,
  answerCall,
  attempt,
  type BotName,
  callToKeep,
  catchUp,
  type Game,
  isAhead,
  modeOf,
  type Pace,
  type Pause,
  pauseAt,
  placer,
  SHORTEST_WATCHED_PAUSE,
  withFleet,
} from "../model";
import {
  botsToHide,
  botToFire,
  chooseShots,
  type HiddenFleet,
  hideFleets,
  randomFleets,
  randomShots,
} from "./botActors";

export interface MatchInput {
  readonly game: Game;
  readonly pace: Pace;
  readonly bots: BotPort;
  readonly paused: boolean;
  readonly entropy: () => number;
  /** Only against a friend. */
  readonly verified: VerifiedMatch | undefined;
}

export interface MatchContext extends MatchInput {
  /** A shot typed ahead of its turn. */
  readonly waiting: readonly Square[] | undefined;
  /** Pauses are skipped until a person has to act. */
  readonly hurried: boolean;
}

export type MatchEvent = Command | Signal | { readonly type: "verified"; readonly verified: VerifiedMatch };

const ORDERS: Order["type"][] = ["place", "rotate", "remove", "random", "clear", "ready", "fire", "resign"];

function outcome({
  context,
  event,
}: {
  context: MatchContext;
  event: MatchEvent;
}): ReturnType<typeof attempt> {
  assertEvent(event, ORDERS);
  // A friend could work a seed out from a few hits, and with it the whole fleet.
  return attempt(context.game, event, context.verified && (() => context.entropy() / 2 ** 32));
}

const withFleets = (game: Game, fleets: readonly HiddenFleet[]): Game =>
  fleets.reduce((sofar, [seat, fleet]) => withFleet(sofar, seat, fleet), game);

const refused = (refusal: Refusal): { type: "refused"; refusal: Refusal } => ({ type: "refused", refusal });

const botFailed = (bot: BotName): StoreNews => ({ type: "notice", notice: { kind: "botFailed", bot } });

export function pauseIn({ game, pace, hurried }: MatchContext, pause: Pause): number {
  const shortest = modeOf(game.players) === "watch" ? SHORTEST_WATCHED_PAUSE : 0;
  // The shells of a salvo share one impact's time, so that a round takes no longer.
  const salvo =
    pause === "impact" ? (game.match.moves.findLast((move) => move.kind === "call")?.squares.length ?? 1) : 1;
  return hurried ? 0 : Math.max(shortest, Math.floor(pauseAt(pace, pause) / salvo));
}

/** The words in which the match machine is written. */
export const matchSetup = setup({
  types: { input: {} as MatchInput, context: {} as MatchContext, events: {} as MatchEvent },
  actors: { hideFleets, chooseShots },
  delays: {
    // Impatience doesn't shorten it: it is there to drop an impatient press.
    changeOfTurn: ({ context }) => pauseAt(context.pace, "changeOfTurn"),
    flight: ({ context }) => pauseIn(context, "flight"),
    impact: ({ context }) =>
      pauseIn(context, context.game.match.history.at(-1)?.answer.kind === "sunk" ? "sinking" : "impact"),
  },
  guards: {
    isLegal: (args) => outcome(args).ok,
    allReady: ({ context }) => allReady(context.game) || context.verified?.match !== undefined,
    isLocal: ({ context }) => context.verified === undefined,
    friendToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "friend",
    friendHasMoved: ({ context }) => isAhead(context.verified, context.game),
    hasAnswer: ({ context }) => !context.verified || isAhead(context.verified, context.game),
    hasResigned: ({ context }) => context.game.match.moves.at(-1)?.kind === "resign",
    nobodyPlacing: ({ context }) => placer(context.game) === undefined,
    // Only a first player who has placed nothing yet has nothing to hide.
    needsPrivacy: ({ context: { game } }) =>
      modeOf(game.players) === "two" && Object.keys(game.fleets[0].ships).length > 0,
    isPlayed: ({ context }) => modeOf(context.game.players) !== "watch",
    isWatched: ({ context }) => modeOf(context.game.players) === "watch",
    isSharedScreen: ({ context }) => modeOf(context.game.players) === "two",
    namesNobody: ({ event }) => event.type === "resign" && event.seat === undefined,
    isSolo: ({ context }) => modeOf(context.game.players) === "solo",
    screenChangesHands: ({ context: { game } }) =>
      modeOf(game.players) === "two" && game.match.history.at(-1)?.by !== game.match.turn,
    isPaused: ({ context }) => context.paused,
    personToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "person",
    shotsCalled: ({ context }) => context.game.match.called.length > 0,
    roundGoesOn: ({ context: { game } }) =>
      !game.match.result && game.match.history.at(-1)?.round === game.match.round,
    mayResign: ({ context: { game, verified } }) =>
      modeOf(game.players) !== "watch" && !game.match.result && !verified?.match?.result,
    isWon: ({ context }) => context.game.match.result?.kind === "won",
    isDrawn: ({ context }) => context.game.match.result?.kind === "draw",
  },
  actions: {
    obey: assign({ game: (args) => insist(outcome(args)) }),
    explain: enqueueActions(({ context, event, enqueue }) => {
      const tried = outcome({ context, event });
      if (!tried.ok) enqueue.sendParent(refused(tried.refusal));
    }),
    takeFleets: assign({
      game: ({ context }, fleets: readonly HiddenFleet[]) => withFleets(context.game, fleets),
    }),
    callShots: assign({
      game: ({ context }, squares: readonly Square[]) =>
        insist(attempt(context.game, { type: "fire", squares })),
    }),
    answer: assign({
      game: ({ context: { game, verified } }) => (verified ? advance(game, verified) : answerCall(game)),
    }),
    followFriend: assign({ game: ({ context }) => advance(context.game, context.verified) }),
    takeVerified: assign(({ context, event }) => {
      assertEvent(event, "verified");
      return { verified: event.verified, game: catchUp(context.game, event.verified) };
    }),
    keepShot: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "fire");
      const kept = callToKeep(context.game.match, context.waiting, event.squares);
      if (kept.ok) enqueue.assign({ waiting: kept.value });
      else enqueue.sendParent(refused(kept.refusal));
    }),
    dropInput: sendParent(refused({ reason: "turnPassed" })),
    // By the time a shell lands the engine has passed the turn on, but the screen still names the one who fired.
    resignAsShooter: assign(({ context: { game }, event }) => {
      assertEvent(event, "resign");
      const seat = event.seat ?? game.match.history.at(-1)?.by ?? game.match.turn;
      return { game: insist(attempt(game, { type: "resign", seat })) };
    }),
    hideAtRandom: enqueueActions(({ context: { game }, enqueue }) => {
      for (const [, bot] of botsToHide(game)) enqueue.sendParent(botFailed(bot));
      enqueue.assign({ game: withFleets(game, randomFleets(game)) });
    }),
    fireAtRandom: enqueueActions(({ context: { game }, enqueue }) => {
      enqueue.sendParent(botFailed(botToFire(game)));
      enqueue.assign({ game: insist(attempt(game, { type: "fire", squares: randomShots(game) })) });
    }),
    releaseShot: enqueueActions(({ context, enqueue }) => {
      if (context.waiting) enqueue.raise({ type: "fire", squares: context.waiting });
      enqueue.assign({ waiting: undefined, hurried: false });
    }),
    noteHint: assign({ game: ({ context }) => ({ ...context.game, hinted: true }) }),
    hurry: assign({ hurried: true }),
    pause: assign({ paused: true }),
    unpause: assign({ paused: false }),
    changeSpeed: assign(({ event }) => {
      assertEvent(event, "speed");
      return { pace: event.pace };
    }),
  },
});
