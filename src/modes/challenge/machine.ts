import { assign, setup } from "xstate";
import { insist } from "../../engine";
import { gameMachine } from "../../match/machine/gameMachine";
import type { GameInput } from "../../match/machine/gameSetup";
import { type Differences, type Game, type Review, reportFailure } from "../../match/model";
import { recordGame } from "../../match/records/results";
import type { ModeEvent, ModeInput } from "../mode";
import { CHALLENGE } from "./document";
import type { Challenge } from "./model";
import { gameOpenedBy, startChallenge } from "./opening";
import { isResultOf, ownResult } from "./result";
import { challengeSaves, unlist, waitingIn } from "./saves";

/** One game of a challenge, a result as the player who answered sees it, or anybody's replay. */
interface Shown {
  readonly game: Game;
  readonly challenge?: Challenge;
  readonly review?: Review | undefined;
  /** The replay that brought a result. That link stands in for a save. */
  readonly resultCode?: string;
}

interface ChallengeContext extends ModeInput {
  readonly shown: Shown;
}

function shownFor({ host, opening, game, review }: ModeInput): Shown {
  if (!game) return insist(gameOpenedBy(opening, host))();
  if (!review) return host.store.find(CHALLENGE, game.id) ?? { game };
  return (review.isShared && ownResult(game, host.store.all(CHALLENGE))) || { game, review };
}

function gameInput({ host, shown: { game, challenge, review } }: ChallengeContext): GameInput {
  const differences: Differences = {
    saves: challenge ? challengeSaves(host.store, challenge) : "nowhere",
    recording: challenge?.stage === "battle" ? challenge.recording : [],
    isPlacementOnly: challenge?.stage === "hide",
  };
  return { host, game, review, differences };
}

/** A reply answers the challenge that was sent, and a result answers the reply. */
function noteAnswer({ host: { store }, game, review, shown }: ChallengeContext): void {
  const { challenge, resultCode } = shown;
  for (const sent of waitingIn(store)) {
    const isReplied =
      challenge?.stage === "battle" && sent.challenge.stage === "hide" && sent.challenge.id === challenge.id;
    if (isReplied || (game && review && isResultOf(game, sent))) unlist(store, sent);
  }
  if (resultCode) recordGame(store, shown.game);
}

const isBattleOver = ({ match }: Game): boolean => match.result !== undefined && !match.rules.oneSided;

/** Plays one game of a challenge. A rematch is a new challenge under the same rules. */
export const challengeMachine = setup({
  types: { input: {} as ModeInput, context: {} as ChallengeContext, events: {} as ModeEvent },
  actors: { game: gameMachine },
  guards: { isOver: ({ context }) => isBattleOver(context.shown.game) },
  actions: {
    noteAnswer: ({ context }) => noteAnswer(context),
    challengeAgain: assign({
      shown: ({ context: { host, shown } }) => startChallenge(host, shown.game.match.rules),
    }),
    reportFailure: ({ context }) => reportFailure(context.host),
  },
}).createMachine({
  id: "challenge",
  context: ({ input }) => ({ ...input, shown: shownFor(input) }),
  entry: "noteAnswer",
  initial: "playing",
  states: {
    playing: {
      invoke: {
        id: "game",
        src: "game",
        input: ({ context }) => gameInput(context),
        onSnapshot: {
          actions: assign({
            shown: ({ context, event }) => ({ ...context.shown, game: event.snapshot.context.game }),
          }),
        },
        onError: { actions: "reportFailure" },
      },
      on: { rematch: { guard: "isOver", actions: "challengeAgain", target: "playing", reenter: true } },
    },
  },
});
