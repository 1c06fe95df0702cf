import { assertEvent, assign, enqueueActions } from "xstate";
import { insist } from "../../../engine";
import { decodeReplay } from "../../../formats/replayCode";
import { canPractise, isComplete, practiceFrom, REPLAY_STEP, type Review } from "../../model";
import { campaignSetup } from "./campaign";
import type { AppContext } from "./context";

function atStep({ game, review }: AppContext, step: number): Review {
  return { ...review, step: Math.min(game.match.history.length, Math.max(0, step)) };
}

/** Opening a finished game, and moving through it. */
export const debriefSetup = campaignSetup.extend({
  delays: { replayStep: REPLAY_STEP },
  guards: {
    // A hunt is half a game.
    isComplete: ({ context }) => isComplete(context.game) && !context.game.match.rules.alone,
    isGoodReplay: ({ event }) => event.type === "review" && decodeReplay(event.replay).ok,
    mayTryFrom: ({ context: { game }, event }) =>
      event.type === "tryFrom" &&
      canPractise(game) &&
      game.match.history[(event.shot ?? 1) - 1] !== undefined,
    isPractice: ({ context: { game, practised } }) => game.practice === true && practised !== undefined,
    isOwnGame: ({ context }) => context.review.isOwn,
    isAtLastShot: ({ context }) => context.review.step === context.game.match.history.length,
  },
  actions: {
    reviewOwn: assign({ review: { step: 0, isOwn: true } }),
    openReplay: assign(({ context, event }) => {
      assertEvent(event, "review");
      const game = insist(decodeReplay(event.replay));
      // A version 1 code says nothing of hints, but the record that holds it does.
      const past = context.profile.records.recent.find(({ replay }) => replay === event.replay);
      return {
        game: { ...game, hinted: game.hinted || past?.hinted === true },
        review: { step: 0, isOwn: false, isShared: event.isShared ?? !past },
      };
    }),
    refuseReplay: enqueueActions(({ event, enqueue }) => {
      assertEvent(event, "review");
      const decoded = decodeReplay(event.replay);
      if (!decoded.ok)
        enqueue.emit({ type: "refused", refusal: { reason: "badReplay", fault: decoded.refusal } });
    }),
    startPractice: assign(({ context: { game, review, ports, practised }, event }) => {
      assertEvent(event, "tryFrom");
      return {
        game: practiceFrom(game, event.shot ?? review.step, `practice-${ports.entropy().toString(36)}`),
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
