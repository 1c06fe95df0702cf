import { assertEvent, assign, enqueueActions, setup } from "xstate";
import {
  insist,
  isAnswerDue,
  isForfeited,
  isLastShot,
  lastShooter,
  type Match,
  type Move,
  openSquares,
  play,
  type Seat,
  type Square,
  startMatch,
  targetOf,
} from "../../engine";
import type { Command, Signal } from "../../platform/command";
import type { Pace } from "../../platform/settings/settings";
import {
  advance,
  allReady,
  answerCall,
  applyCommand,
  callToKeep,
  changesHands,
  type Differences,
  type Game,
  type Host,
  hasTurnPassed,
  isAhead,
  isLocal,
  lastTurnNoticeAt,
  ownMoveIn,
  placer,
  reportFailure,
  seatingOf,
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
  withFleets,
} from "./botActors";
import { pauseAfterAnswer, pausesIn, type Timing } from "./pauses";
import { type RemoteEvent, remoteActor } from "./remoteActor";

export interface MatchInput {
  readonly host: Host;
  readonly game: Game;
  readonly differences: Differences;
  readonly pace: Pace;
}

export interface MatchContext extends MatchInput, Timing {
  /** The moves that both devices hold, or that a referee has played. The game follows them at the pace of its animation. */
  readonly verified: Match | undefined;
  readonly paused: boolean;
  /** A shot typed ahead of its turn. */
  readonly waiting: readonly Square[] | undefined;
  /** The cleared water that the player to fire has been warned of. */
  readonly warned: readonly Square[];
  /** Presses of Step that are still to be played. */
  readonly steps: number;
  /** Who has said, since the screen last changed hands, that they are the one looking. */
  readonly peeker: Seat | undefined;
}

/** Whoever runs a `refereed` match takes the player's commands, and sends the match on as each one leaves it. */
export interface RefereeEvent {
  readonly type: "refereed";
  readonly match: Match;
}

export type MatchEvent = Command | Signal | RemoteEvent | RefereeEvent;

type Args = { readonly context: MatchContext; readonly event: MatchEvent };

function outcome({ context, event }: Args): ReturnType<typeof applyCommand> {
  assertEvent(event, [
    "place",
    "rotate",
    "remove",
    "random",
    "clear",
    "sameFleet",
    "ready",
    "fire",
    "launch",
    "resign",
  ]);
  // The other side could work a seed out from a few hits, and with it the whole fleet.
  return applyCommand(
    context.game,
    event,
    context.differences.remote && (() => context.host.entropy() / 2 ** 32),
  );
}

/** The cleared water that a shot under the echo rule is aimed at, and that no warning has covered yet. */
function unwarnedWater({ context: { game, warned }, event }: Args): readonly Square[] {
  const { match } = game;
  if (event.type !== "fire" || event.isSure || match.rules.miss !== "echo") return [];
  const open = openSquares(match.charts[match.turn], targetOf(match, match.turn));
  return event.squares.filter((square) => !open.includes(square) && !warned.includes(square));
}

const endsEarly = (move: Move | undefined): boolean => move?.kind === "resign" || move?.kind === "forfeit";

/** A recording that stops short of the last ship ends in a resignation. */
function recordedMove({ game, differences }: MatchContext): Move {
  const square = differences.recording?.[game.match.charts[1].length];
  return square ? { kind: "call", squares: [square] } : { kind: "resign", seat: 1 };
}

/** The match machine's guards, actions and delays. */
export const matchSetup = setup({
  types: { input: {} as MatchInput, context: {} as MatchContext, events: {} as MatchEvent },
  actors: { hideFleets, chooseShots, remote: remoteActor },
  delays: {
    changeOfTurn: ({ context }) => pausesIn(context).changeOfTurn,
    flight: ({ context }) => pausesIn(context).flight,
    impact: ({ context }) => pausesIn(context)[pauseAfterAnswer(context.game)],
    lastTurnNotice: ({ context }) => lastTurnNoticeAt(context.pace),
  },
  guards: {
    isLegal: (args) => outcome(args).ok,
    needsWarning: (args) => unwarnedWater(args).length > 0,
    allReady: ({ context }) =>
      context.verified !== undefined || (!context.differences.remote && allReady(context.game)),
    isLocal: ({ context }) => isLocal(context.game.players),
    recordedToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "recorded",
    isBattleComing: ({ context }) => !context.differences.isPlacementOnly,
    remoteToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "friend",
    remoteHasMoved: ({ context }) => isAhead(context.verified, context.game),
    refereeHasMoved: ({ context }) =>
      context.game.match.rules.refereed === true && isAhead(context.verified, context.game),
    hasAnswer: ({ context }) => !context.verified || isAhead(context.verified, context.game),
    hasEndedEarly: ({ context }) => endsEarly(context.game.match.moves.at(-1)),
    isOverturned: ({ context: { game, verified } }) =>
      verified !== undefined && isForfeited(verified) && !isForfeited(game.match),
    nobodyPlacing: ({ context }) => placer(context.game) === undefined,
    // Only a first player who has placed nothing yet has nothing to hide.
    needsPrivacy: ({ context: { game } }) =>
      seatingOf(game.players) === "two" && Object.keys(game.fleets[0].ships).length > 0,
    isPlayed: ({ context }) => seatingOf(context.game.players) !== "watch",
    isWatched: ({ context }) => seatingOf(context.game.players) === "watch",
    isSharedScreen: ({ context }) => seatingOf(context.game.players) === "two",
    isPeekerKnown: ({ context }) => context.peeker === context.game.match.turn,
    namesNobody: ({ event }) => event.type === "resign" && event.seat === undefined,
    isSolo: ({ context }) => seatingOf(context.game.players) === "solo",
    screenChangesHands: ({ context }) => changesHands(context.game),
    enemyBeginsLastTurn: ({ context: { game } }) =>
      seatingOf(game.players) === "solo" && isLastShot(game.match) && hasTurnPassed(game.match),
    isPaused: ({ context }) => context.paused,
    isStepDue: ({ context }) => context.steps > 0,
    personToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "person",
    isAnswerDue: ({ context }) => isAnswerDue(context.game.match),
    roundGoesOn: ({ context: { game } }) =>
      !game.match.result && game.match.history.at(-1)?.round === game.match.round,
    mayResign: ({ context: { game, verified } }) =>
      seatingOf(game.players) !== "watch" && !game.match.result && !verified?.result,
    isWon: ({ context }) => context.game.match.result?.kind === "won",
    isDrawn: ({ context }) => context.game.match.result?.kind === "draw",
  },
  actions: {
    applyCommand: assign({ game: (args) => insist(outcome(args)), warned: [] }),
    warnOfClearedWater: enqueueActions(({ context, event, enqueue }) => {
      const squares = unwarnedWater({ context, event });
      const [square] = squares;
      enqueue.assign({ warned: [...context.warned, ...squares] });
      if (square) enqueue(() => context.host.refuse({ reason: "markedWater", square }));
    }),
    sendToRemote: enqueueActions(({ context: { game, differences }, enqueue }) => {
      if (differences.remote) enqueue.sendTo("remote", ownMoveIn(game));
    }),
    sendRefusal: enqueueActions(({ context, event, enqueue }) => {
      const tried = outcome({ context, event });
      if (!tried.ok) enqueue(() => context.host.refuse(tried.refusal));
    }),
    takeFleets: assign({
      game: ({ context }, fleets: readonly HiddenFleet[]) => withFleets(context.game, fleets),
    }),
    callShots: assign({
      game: ({ context }, match: Match) => ({ ...context.game, match }),
    }),
    answer: assign({
      game: ({ context: { game, verified } }) => (verified ? advance(game, verified) : answerCall(game)),
    }),
    playVerifiedMove: assign({ game: ({ context }) => advance(context.game, context.verified) }),
    playRecordedMove: assign({
      game: ({ context }) => ({
        ...context.game,
        match: insist(play(context.game.match, recordedMove(context))),
      }),
    }),
    takeToss: assign(({ context: { game }, event }) => {
      assertEvent(event, "tossed");
      const match = startMatch(game.match.rules, event.first);
      return { verified: match, game: { ...game, match } };
    }),
    takeVerifiedMove: assign(({ context: { game, verified: before = game.match }, event }) => {
      assertEvent(event, "moveVerified");
      const verified = insist(play(before, event.move));
      // A move that cuts the game short is shown at once, whatever shells are in the air.
      return {
        verified,
        game: endsEarly(event.move) && !before.result ? { ...game, match: verified } : game,
      };
    }),
    // Whatever was still in the air lands at once, so that no animation holds the player up.
    takeRefereedMatch: assign(({ context: { game, verified = game.match }, event }) => {
      assertEvent(event, "refereed");
      return { verified: event.match, game: { ...game, match: verified }, hurried: false };
    }),
    takeRevealedFleet: assign(({ context, event }) => {
      assertEvent(event, "revealed");
      return { game: withFleet(context.game, 1, event.fleet) };
    }),
    overturn: assign({
      game: ({ context: { game, verified } }) => ({ ...game, match: verified ?? game.match }),
    }),
    reportFailure: ({ context }) => reportFailure(context.host),
    keepShot: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "fire");
      const kept = callToKeep(context.game.match, context.waiting, event.squares);
      if (kept.ok) enqueue.assign({ waiting: kept.value });
      else enqueue(() => context.host.refuse(kept.refusal));
    }),
    dropInput: ({ context }) => context.host.refuse({ reason: "turnPassed" }),
    // By the time a shell lands the engine has passed the turn on, but the screen still names the one who fired.
    resignAsShooter: assign(({ context: { game }, event }) => {
      assertEvent(event, "resign");
      const seat = event.seat ?? lastShooter(game.match) ?? game.match.turn;
      return { game: insist(applyCommand(game, { type: "resign", seat })) };
    }),
    hideAtRandom: enqueueActions(({ context: { game, host }, enqueue }) => {
      for (const [, bot] of botsToHide(game)) enqueue(() => host.notify({ kind: "botFailed", bot }));
      enqueue.assign({ game: withFleets(game, randomFleets(game)) });
    }),
    fireAtRandom: enqueueActions(({ context: { game, host }, enqueue }) => {
      enqueue(() => host.notify({ kind: "botFailed", bot: botToFire(game) }));
      enqueue.assign({ game: insist(applyCommand(game, { type: "fire", squares: randomShots(game) })) });
    }),
    releaseShot: enqueueActions(({ context, enqueue }) => {
      if (context.waiting) enqueue.raise({ type: "fire", squares: context.waiting });
      enqueue.assign({ waiting: undefined, hurried: false });
    }),
    noteHint: assign({ game: ({ context }) => ({ ...context.game, hinted: true }) }),
    notePeeker: assign({ peeker: ({ context }) => context.game.match.turn }),
    forgetPeeker: assign({ peeker: undefined }),
    hurry: assign({ hurried: true }),
    pause: assign({ paused: true }),
    unpause: assign({ paused: false, steps: 0 }),
    keepStep: assign({ steps: ({ context }) => context.steps + 1 }),
    takeStep: assign({ steps: ({ context }) => context.steps - 1 }),
    changeSpeed: assign(({ event }) => {
      assertEvent(event, "speed");
      return { pace: event.pace };
    }),
  },
});
