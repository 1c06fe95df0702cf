import { assign, emit } from "xstate";
import { botFaced, modeOf, newRematch, surfacingAt, withFleetOf } from "../../model";
import { whyUnranked } from "../../records/highScores";
import { challengeSetup } from "./challenge";

/** What follows the last shot of a person's game, and what is at stake in it. */
export const endingSetup = challengeSetup.extend({
  delays: { surfacing: ({ context }) => surfacingAt(context.settings.pace) },
  guards: {
    hasEnding: ({ context: { game, match } }) =>
      modeOf(game.players) !== "watch" && match?.context.game.id === game.id && match.hasTag("over"),
    isInstant: ({ context }) => context.settings.pace === "instant",
    hasPlayedBot: ({ context: { game } }) =>
      game.match.result !== undefined && botFaced(game.players) !== undefined,
    // Where nothing is stored there are no high scores to lose.
    isHintCostUnsaid: ({ context: { game, match, ports, warnedOfHint } }) =>
      warnedOfHint !== game.id &&
      ports.store !== undefined &&
      !whyUnranked(game) &&
      match?.can({ type: "hint" }) === true,
  },
  actions: {
    rematchWithSameFleet: assign({
      game: ({ context }) => withFleetOf(context.game, newRematch(context, context.game)),
    }),
    noteHintWarning: assign({ warnedOfHint: ({ context }) => context.game.id }),
    sayHintCost: emit({ type: "refused", refusal: { reason: "hintCosts" } }),
  },
});
