import { assertEvent, enqueueActions } from "xstate";
import { rulesIn } from "../../../engine";
import { type FriendRequest, gameFrom, NOT_YET, requestFor } from "../../model";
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
      (event.news.verified?.id ?? context.game.id) !== context.game.id,
    mayRematchFriend: ({ context: { game, friend } }) =>
      game.match.result !== undefined && friend?.link.step === "up" && friend.verified?.audit !== undefined,
  },
  actions: {
    askFriend: enqueueActions(({ context, event, self, enqueue }) => {
      assertEvent(event, ["invite", "reconnect", "enterCode", "useIceServers", "rematch"]);
      const rules = rulesIn(context.settings);
      enqueue.assign({ friend: context.friend ?? NOT_YET });
      enqueue(() => request(context, self, requestFor(event, rules)));
    }),
    showFriend: ({ context, self }) =>
      context.friend && request(context, self, { type: "follow", game: context.game }),
    hearFriend: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "friend");
      const { verified } = event.news;
      enqueue.assign({ friend: event.news });
      if (verified?.id === context.game.id) enqueue.sendTo("match", { type: "verified", verified });
      else if (verified) enqueue.assign({ game: gameFrom(verified) });
    }),
    /** Hangs up, unless the game on the table is the friend's and `always` is not set. */
    hangUp: enqueueActions(({ context, self, enqueue }, { always }: { always: boolean }) => {
      if (!context.friend || (!always && context.friend.verified?.id === context.game.id)) return;
      enqueue.assign({ friend: undefined });
      enqueue(() => request(context, self, { type: "hangUp" }));
    }),
  },
});
