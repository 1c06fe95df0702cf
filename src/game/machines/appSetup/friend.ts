import { assertEvent, assign, enqueueActions } from "xstate";
import { rulesIn } from "../../../engine";
import { gameFrom, LINK_FAILED, NOT_YET, requestFor } from "../../model";

import { debriefSetup } from "./debrief";

/** Asking things of the link to a friend, and hearing from it. */
export const friendSetup = debriefSetup.extend({
  guards: {
    hasNetwork: ({ context }) => context.ports.friend !== undefined,
    isLinked: ({ context }) => context.friend !== undefined,
    isAlone: ({ context }) => context.friend === undefined,
    isNewNetworkGame: ({ context, event }) =>
      event.type === "linkChanged" &&
      context.friend !== undefined &&
      (event.news.verified?.id ?? context.game.id) !== context.game.id,
    mayRematchFriend: ({ context: { game, friend } }) =>
      game.match.result !== undefined && friend?.link.step === "up" && game.audit !== undefined,
  },
  actions: {
    sendToLink: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ["invite", "reconnect", "enterCode", "useIceServers", "rematch"]);
      const rules = rulesIn(context.settings);
      enqueue.assign({ friend: context.friend ?? NOT_YET });
      enqueue.sendTo("link", requestFor(event, rules));
    }),
    noteLink: assign(({ event }) => {
      assertEvent(event, "linkChanged");
      return { friend: event.news };
    }),
    startNetworkGame: assign({
      game: ({ context: { friend, game } }) => (friend?.verified ? gameFrom(friend.verified) : game),
    }),
    noteLinkFailed: assign({ friend: LINK_FAILED }),
    /** Hangs up, unless the current game is the friend's and `always` is not set. */
    hangUp: enqueueActions(({ context, enqueue }, { always }: { always: boolean }) => {
      if (!context.friend || (!always && context.friend.verified?.id === context.game.id)) return;
      enqueue.assign({ friend: undefined });
      enqueue.sendTo("link", { type: "hangUp" });
    }),
  },
});
