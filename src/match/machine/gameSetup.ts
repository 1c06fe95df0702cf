import { assertEvent, assign, enqueueActions, setup } from "xstate";
import type { Command, Signal } from "../../platform/command";
import type { Pace } from "../../platform/settings/settings";
import { RECORDS } from "../documents/records";
import { savedGames } from "../documents/save";
import {
  botFaced,
  canPractise,
  type Differences,
  type Game,
  type GameSaves,
  type Host,
  isComplete,
  isLocal,
  practiceFrom,
  REPLAY_STEP,
  type Review,
  reportFailure,
  seatingOf,
  stepOfOwnShot,
  surfacingAt,
} from "../model";
import { newRematch, withFleetOf } from "../newGame";
import { placeOf, recordGame, withInitials } from "../records/results";
import { whyUnranked } from "../records/score";
import { type MatchSnapshot, matchMachine } from "./matchMachine";
import type { MatchInput, RefereeEvent } from "./matchSetup";

export interface GameInput {
  readonly host: Host;
  readonly game: Game;
  readonly differences?: Differences;
  /** Opens a past game on its debrief. */
  readonly review?: Review | undefined;
  /** In place of the player's own. */
  readonly pace?: Pace;
}

export interface GameContext extends GameInput {
  readonly differences: Differences;
  readonly review: Review;
  readonly saves: GameSaves | undefined;
  /** The game as it was last saved or opened here. */
  readonly saved: Game | undefined;
  /** The game that has just ended here, until its high score is signed. */
  readonly unsigned?: string | undefined;
  /** The game in which the player has been told what a hint costs. */
  readonly warnedOfHint?: string;
  readonly canHint?: boolean;
  /** The speed last chosen here, which a rematch keeps. */
  readonly speed?: Pace;
  /** The finished game that a practice game was taken from, and its debrief. */
  readonly practised?: Pick<GameContext, "game" | "review">;
}

const OWN_GAME: Review = { step: 0, isOwn: true };

export function initialContext(input: GameInput): GameContext {
  const { host, game, differences = {}, review = OWN_GAME } = input;
  const { saves: place = savedGames(host) } = differences;
  const saves = place === "nowhere" ? undefined : place;
  return { ...input, differences, review, saves, saved: saves?.find(game.id) };
}

export const matchInput = ({ host, game, differences, pace, speed }: GameContext): MatchInput => ({
  host,
  game,
  differences,
  pace: pace ?? speed ?? host.settings().pace,
});

function hasMovedElsewhere({ saves, game, saved }: GameContext): boolean {
  const stored = saves?.find(game.id);
  return stored !== undefined && stored !== saved;
}

function stepBack({ host }: GameContext): void {
  host.notify({ kind: "otherTab" });
  host.send({ type: "quit" });
}

const atStep = ({ game, review }: GameContext, step: number): Review => ({
  ...review,
  step: Math.min(game.match.history.length, Math.max(0, step)),
});

/** Zero, for a shot that was never fired. */
const stepToTry = (
  { game, review }: GameContext,
  { shot, step }: Extract<Command, { type: "tryFrom" }>,
): number =>
  shot === undefined ? (step ?? Math.max(1, review.step)) : (stepOfOwnShot(game, shot, review.step) ?? 0);

export const gameSetup = setup({
  types: {
    input: {} as GameInput,
    context: {} as GameContext,
    events: {} as Command | Signal | RefereeEvent | { readonly type: "over" },
    children: {} as { match: "match" },
  },
  actors: { match: matchMachine },
  delays: { surfacing: ({ context }) => surfacingAt(context.host.settings().pace), replayStep: REPLAY_STEP },
  guards: {
    isOwnGame: ({ context }) => context.review.isOwn,
    hasMovedElsewhere: ({ context }) => hasMovedElsewhere(context),
    hasEnding: ({ context: { game } }) => seatingOf(game.players) !== "watch" && !game.match.rules.refereed,
    isInstant: ({ context }) => context.host.settings().pace === "instant",
    mayRematch: ({ context: { game, review } }) =>
      review.isOwn && game.match.result !== undefined && isLocal(game.players),
    hasPlayedBot: ({ context: { game } }) =>
      game.match.result !== undefined && botFaced(game.players) !== undefined,
    // Where nothing is stored there are no high scores to lose.
    isHintCostUnsaid: ({ context: { game, host, warnedOfHint, canHint } }) =>
      warnedOfHint !== game.id && host.store.isLasting && !whyUnranked(game) && canHint === true,
    hasHighScore: ({ context: { host, game } }) => placeOf(host.store.read(RECORDS), game.id) !== undefined,
    // One side's shots are half a game.
    hasDebrief: ({ context: { game } }) => isComplete(game) && !game.match.rules.oneSided,
    mayTryFrom: ({ context, event }) =>
      event.type === "tryFrom" &&
      canPractise(context.game) &&
      context.game.match.history[stepToTry(context, event) - 1] !== undefined,
    isPractice: ({ context: { game, practised } }) => game.practice === true && practised !== undefined,
    isAtLastShot: ({ context }) => context.review.step === context.game.match.history.length,
  },
  actions: {
    /** Saves each change of the match, and records its end. A game that was over when it was opened has been counted. */
    follow: enqueueActions(({ context, enqueue }, match: MatchSnapshot) => {
      const { game } = match.context;
      const { host, saves, saved, differences } = context;
      const isKept = seatingOf(game.players) !== "watch" && !game.practice;
      if (isKept && game !== saved && saves) {
        if (hasMovedElsewhere(context)) return enqueue(() => stepBack(context));
        enqueue(() => saves.write(game));
        enqueue.assign({ saved: game });
      }
      if (isKept && !isComplete(context.game) && isComplete(game) && !game.match.rules.oneSided) {
        enqueue(() => recordGame(host.store, game, differences.learn));
        enqueue.assign({ unsigned: game.id });
      }
      enqueue.assign({ game, canHint: match.can({ type: "hint" }) });
      if (match.hasTag("over")) enqueue.raise({ type: "over" });
    }),
    stepBack: ({ context }) => stepBack(context),
    leave: ({ context }) => context.host.send({ type: "quit" }),
    reportFailure: ({ context }) => reportFailure(context.host),
    sayHintCost: enqueueActions(({ context: { host, game }, enqueue }) => {
      enqueue.assign({ warnedOfHint: game.id });
      enqueue(() => host.refuse({ reason: "hintCosts" }));
    }),
    sign: enqueueActions(({ context: { host, game }, event, enqueue }) => {
      assertEvent(event, "initials");
      enqueue(() => host.store.update(RECORDS, (records) => withInitials(records, game.id, event.initials)));
      enqueue.assign({ unsigned: undefined });
    }),
    startRematch: assign(({ context: { host, game, differences }, event }) => {
      const next = differences.rematch?.(game) ?? newRematch(host, game);
      return { game: event.type === "sameFleet" ? withFleetOf(game, next) : next, review: OWN_GAME };
    }),
    keepSpeed: assign(({ event }) => {
      assertEvent(event, "speed");
      return { speed: event.pace };
    }),
    startPractice: assign(({ context, event }) => {
      assertEvent(event, "tryFrom");
      const { game, review, host, practised } = context;
      return {
        game: practiceFrom(game, stepToTry(context, event), `practice-${host.entropy().toString(36)}`),
        review: OWN_GAME,
        practised: game.practice && practised ? practised : { game, review },
      };
    }),
    leavePractice: assign(({ context: { practised } }) =>
      practised ? { game: practised.game, review: { ...practised.review, step: 0 } } : {},
    ),
    seek: assign(({ context, event }) => {
      assertEvent(event, "seek");
      return { review: atStep(context, event.step) };
    }),
    stepOn: assign({ review: ({ context }) => atStep(context, context.review.step + 1) }),
    rewind: assign({ review: ({ context }) => atStep(context, 0) }),
  },
});
