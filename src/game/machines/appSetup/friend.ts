import { assertEvent, enqueueActions } from "xstate";
import { rulesIn } from "../../../engine";
import { type FriendRequest, NOT_YET, requestFor } from "../../model/friend";
import { gameFrom } from "../../model/verifiedMatch";
import type { AppContext, FromFriend } from "./context";
import { debriefSetup } from "./debrief";

function request(
  { ports }: AppContext,
  self: { send: (event: FromFriend) => void },
  what: FriendRequest,
): void {
  ports.friend?.(what, (news) => self.send({ type: "friend", news }));
}

/** Asking things of the link to a friend, and hearing from it. */
export const friendSetup = debriefSetup.extend({
  guards: {
    hasNetwork: ({ context }) => context.ports.friend !== undefined,
    isLinked: ({ context }) => context.friend !== undefined,
    isAlone: ({ context }) => context.friend === undefined,
    isNewDuel: ({ context, event }) =>
      event.type === "friend" &&
      context.friend !== undefined &&
      (event.news.ledger?.id ?? context.game.id) !== context.game.id,
    mayRematchFriend: ({ context: { game, friend } }) =>
      game.match.result !== undefined && friend?.link.step === "up" && friend.ledger?.audit !== undefined,
  },
  actions: {
    askFriend: enqueueActions(({ context, event, self, enqueue }) => {
      assertEvent(event, ["invite", "reconnect", "enterCode", "useHelpers", "rematch"]);
      const rules = rulesIn(context.settings);
      enqueue.assign({ friend: context.friend ?? NOT_YET });
      enqueue(() => request(context, self, requestFor(event, rules)));
    }),
    showFriend: ({ context, self }) =>
      context.friend && request(context, self, { type: "follow", game: context.game }),
    hearFriend: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "friend");
      const { ledger } = event.news;
      enqueue.assign({ friend: event.news });
      if (ledger?.id === context.game.id) enqueue.sendTo("match", { type: "ledger", ledger });
      else if (ledger) enqueue.assign({ game: gameFrom(ledger) });
    }),
    /** Hangs up, unless the game on the table is the friend's and `always` is not set. */
    hangUp: enqueueActions(({ context, self, enqueue }, { always }: { always: boolean }) => {
      if (!context.friend || (!always && context.friend.ledger?.id === context.game.id)) return;
      enqueue.assign({ friend: undefined });
      enqueue(() => request(context, self, { type: "hangUp" }));
    }),
  },
});
