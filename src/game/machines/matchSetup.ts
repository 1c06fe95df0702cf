import { assertEvent, assign, enqueueActions, sendParent, setup } from "xstate";
import {
  insist,
  isAnswerDue,
  isForfeited,
  lastShooter,
  type Match,
  type Move,
  play,
  type Seat,
  type Square,
  startMatch,
} from "../../engine";
import type { BotPort, Command, FriendPort, OwnMove, Refusal, Signal, StoreNews } from "../model";
import {
  advance,
  allReady,
  answerCall,
  applyCommand,
  type BotName,
  callToKeep,
  type Game,
  hasAbsent,
  hasFriend,
  isAhead,
  modeOf,
  type Pace,
  type Pause,
  pauseAt,
  placer,
  recordedMove,
  SHORTEST_WATCHED_PAUSE,
  WEAPON_PACE,
  withAudit,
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
import { type FriendEvent, friend } from "./friendActors";

export interface MatchInput {
  readonly game: Game;
  readonly pace: Pace;
  readonly bots: BotPort;
  readonly paused: boolean;
  readonly entropy: () => number;
  /** Only against a friend. */
  readonly port: FriendPort | undefined;
  /** The moves that both sides hold, from the toss on. The game follows them at the pace of its animation. */
  readonly verified: Match | undefined;
}

export interface MatchContext extends MatchInput {
  /** A shot typed ahead of its turn. */
  readonly waiting: readonly Square[] | undefined;
  /** Pauses are skipped until a person has to act. */
  readonly hurried: boolean;
  /** Presses of Step that are still to be played. */
  readonly steps: number;
  /** Who has said, since the screen last changed hands, that they are the one looking. */
  readonly peeker: Seat | undefined;
}

export type MatchEvent = Command | Signal | FriendEvent;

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
  // A friend could work a seed out from a few hits, and with it the whole fleet.
  return applyCommand(context.game, event, context.port && (() => context.entropy() / 2 ** 32));
}

const endsEarly = (move: Move | undefined): boolean => move?.kind === "resign" || move?.kind === "forfeit";

/** Before the battle a command changes the fleet; during it, each command is one move. */
function ownMoveIn({ id, fleets: [{ ships, ready }], match }: Game): OwnMove {
  const move = match.moves.at(-1);
  return { type: "ownMove", id, ...(move ? { move } : { ships, ready }) };
}

const withFleets = (game: Game, fleets: readonly HiddenFleet[]): Game =>
  fleets.reduce((sofar, [seat, fleet]) => withFleet(sofar, seat, fleet), game);

const refused = (refusal: Refusal): { type: "refused"; refusal: Refusal } => ({ type: "refused", refusal });

const botFailed = (bot: BotName): StoreNews => ({ type: "notice", notice: { kind: "botFailed", bot } });

function hasJustSunk({ moves }: Match): boolean {
  const move = moves.at(-1);
  return move?.kind === "answer" && move.answer.kind === "sunk";
}

/** How the last call or weapon stretches a pause. */
function stretchOf({ moves }: Match, pause: Pause): number {
  const move = moves.findLast(({ kind }) => kind === "call" || kind === "launch");
  if (move?.kind === "launch") return WEAPON_PACE[move.launch.weapon][pause] ?? 1;
  // The shells of a salvo share one impact's time, so that a round takes no longer.
  return move?.kind === "call" && pause === "impact" ? 1 / move.squares.length : 1;
}

export function pauseIn({ game, pace, hurried }: MatchContext, pause: Pause): number {
  const shortest = modeOf(game.players) === "watch" ? SHORTEST_WATCHED_PAUSE : 0;
  return hurried ? 0 : Math.max(shortest, Math.floor(pauseAt(pace, pause) * stretchOf(game.match, pause)));
}

/** The match machine's guards, actions and pauses. */
export const matchSetup = setup({
  types: { input: {} as MatchInput, context: {} as MatchContext, events: {} as MatchEvent },
  actors: { hideFleets, chooseShots, friend },
  delays: {
    // Impatience doesn't shorten it: it is there to drop an impatient press.
    changeOfTurn: ({ context }) => pauseAt(context.pace, "changeOfTurn"),
    flight: ({ context }) => pauseIn(context, "flight"),
    impact: ({ context }) => pauseIn(context, hasJustSunk(context.game.match) ? "sinking" : "impact"),
  },
  guards: {
    isLegal: (args) => outcome(args).ok,
    allReady: ({ context }) => (context.port ? context.verified !== undefined : allReady(context.game)),
    isLocal: ({ context }) => !hasFriend(context.game.players) && !hasAbsent(context.game.players),
    absentToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "absent",
    isBattleComing: ({ context }) => context.game.challenge?.stage !== "hide",
    friendToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "friend",
    friendHasMoved: ({ context }) => isAhead(context.verified, context.game),
    hasAnswer: ({ context }) => !context.verified || isAhead(context.verified, context.game),
    hasEndedEarly: ({ context }) => endsEarly(context.game.match.moves.at(-1)),
    isOverturned: ({ context: { game, verified } }) =>
      verified !== undefined && isForfeited(verified) && !isForfeited(game.match),
    nobodyPlacing: ({ context }) => placer(context.game) === undefined,
    // Only a first player who has placed nothing yet has nothing to hide.
    needsPrivacy: ({ context: { game } }) =>
      modeOf(game.players) === "two" && Object.keys(game.fleets[0].ships).length > 0,
    isPlayed: ({ context }) => modeOf(context.game.players) !== "watch",
    isWatched: ({ context }) => modeOf(context.game.players) === "watch",
    isSharedScreen: ({ context }) => modeOf(context.game.players) === "two",
    isPeekerKnown: ({ context }) => context.peeker === context.game.match.turn,
    namesNobody: ({ event }) => event.type === "resign" && event.seat === undefined,
    isSolo: ({ context }) => modeOf(context.game.players) === "solo",
    screenChangesHands: ({ context: { game } }) =>
      modeOf(game.players) === "two" && lastShooter(game.match) !== game.match.turn,
    isPaused: ({ context }) => context.paused,
    isStepDue: ({ context }) => context.steps > 0,
    personToFire: ({ context: { game } }) => game.players[game.match.turn].kind === "person",
    isAnswerDue: ({ context }) => isAnswerDue(context.game.match),
    roundGoesOn: ({ context: { game } }) =>
      !game.match.result && game.match.history.at(-1)?.round === game.match.round,
    mayResign: ({ context: { game, verified } }) =>
      modeOf(game.players) !== "watch" && !game.match.result && !verified?.result,
    isWon: ({ context }) => context.game.match.result?.kind === "won",
    isDrawn: ({ context }) => context.game.match.result?.kind === "draw",
  },
  actions: {
    applyCommand: assign({ game: (args) => insist(outcome(args)) }),
    sendToFriend: enqueueActions(({ context: { game, port }, enqueue }) => {
      if (port) enqueue.sendTo("friend", ownMoveIn(game));
    }),
    sendRefusal: enqueueActions(({ context, event, enqueue }) => {
      const tried = outcome({ context, event });
      if (!tried.ok) enqueue.sendParent(refused(tried.refusal));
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
      game: ({ context: { game } }) => ({ ...game, match: insist(play(game.match, recordedMove(game))) }),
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
    takeAudit: assign(({ context, event }) => {
      assertEvent(event, "audited");
      return { game: withAudit(context.game, event.audit) };
    }),
    overturn: assign({
      game: ({ context: { game, verified } }) => ({ ...game, match: verified ?? game.match }),
    }),
    reportFriendFailed: sendParent({ type: "friendFailed" }),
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
      const seat = event.seat ?? lastShooter(game.match) ?? game.match.turn;
      return { game: insist(applyCommand(game, { type: "resign", seat })) };
    }),
    hideAtRandom: enqueueActions(({ context: { game }, enqueue }) => {
      for (const [, bot] of botsToHide(game)) enqueue.sendParent(botFailed(bot));
      enqueue.assign({ game: withFleets(game, randomFleets(game)) });
    }),
    fireAtRandom: enqueueActions(({ context: { game }, enqueue }) => {
      enqueue.sendParent(botFailed(botToFire(game)));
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
