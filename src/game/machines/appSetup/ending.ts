import { modeOf, surfacingAt } from "../../model";
import { friendSetup } from "./friend";

/** What follows the last shot of a person's game. */
export const endingSetup = friendSetup.extend({
  delays: { surfacing: ({ context }) => surfacingAt(context.settings.pace) },
  guards: {
    hasEnding: ({ context: { game, match } }) =>
      modeOf(game.players) !== "watch" && match?.context.game.id === game.id && match.hasTag("over"),
    isInstant: ({ context }) => context.settings.pace === "instant",
  },
});
