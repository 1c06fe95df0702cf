import { assertEvent, assign, fromCallback, sendTo, setup } from "xstate";
import { rulesIn } from "../../engine";
import { gameMachine } from "../../match/machine/gameMachine";
import type { GameInput } from "../../match/machine/gameSetup";
import { type Host, type Remote, reportFailure } from "../../match/model";
import type { Opening } from "../../platform/command";
import type { Store } from "../../platform/storage";
import type { ModeEvent, ModeInput } from "../mode";
import { gameFrom, verifiedPart } from "./game";
import { createFriendPort } from "./link";
import { type FriendNews, type FriendPort, type LinkRequest, NOT_YET, type VerifiedMatch } from "./model";

interface FriendContext extends ModeInput {
  readonly port: FriendPort;
  readonly news: FriendNews;
  /** The game that is on screen. */
  readonly shown: VerifiedMatch | undefined;
}

type FriendEvent = ModeEvent | { readonly type: "linkChanged"; readonly news: FriendNews };

/** The link saves the game, as the messages that both sides have sent. */
function gameInput({ host, port, shown }: FriendContext): GameInput {
  if (!shown) throw new Error("There is no game with a friend yet.");
  const remote: Remote = {
    verified: verifiedPart(shown),
    send: port.send,
    listen: (listener) =>
      port.listen(({ verified }) => verified?.id === shown.id && listener(verifiedPart(verified))),
  };
  return { host, game: gameFrom(shown), differences: { remote, saves: "nowhere" } };
}

/** Whatever may lead to an invite carries the rules that it would offer. */
function requestFor({ route, detail = "" }: Opening, { settings }: Host): LinkRequest {
  const rules = rulesIn(settings());
  return route === "#invite"
    ? { type: "enterCode", text: detail.replace(/%[\dA-F]{2}/gi, ""), rules }
    : { type: "invite", rules };
}

/** Makes the first request, reports the link's state, and hangs up when the player leaves. */
const link = fromCallback<LinkRequest, FriendContext>(
  ({ input: { port, opening, host }, receive, sendBack }) => {
    const stopListening = port.listen((news) => sendBack({ type: "linkChanged", news }));
    receive(port.send);
    port.send(requestFor(opening, host));
    return () => {
      stopListening();
      port.send({ type: "hangUp" });
    };
  },
);

/** Games with a friend, one after another, for as long as the link lasts. `connect` makes this side's end of it. */
export const friendMachineWith = (connect: (store: Store) => FriendPort) =>
  setup({
    types: { input: {} as ModeInput, context: {} as FriendContext, events: {} as FriendEvent },
    actors: { link, game: gameMachine },
    guards: {
      isNewGame: ({ context, event }) =>
        event.type === "linkChanged" &&
        event.news.verified !== undefined &&
        event.news.verified.id !== context.shown?.id,
      isInvite: ({ event }) => event.type === "open" && event.route === "#invite",
      mayRematch: ({ context: { news } }) => news.link.step === "up" && news.verified?.audit !== undefined,
    },
    actions: {
      noteLink: assign(({ event }) => {
        assertEvent(event, "linkChanged");
        return { news: event.news };
      }),
      showGame: assign({ shown: ({ context }) => context.news.verified }),
      sendToLink: sendTo("link", ({ context: { host }, event }): LinkRequest => {
        assertEvent(event, ["open", "reconnect", "enterCode", "useIceServers", "rematch"]);
        if (event.type === "open") return requestFor(event, host);
        if (event.type === "rematch" || event.type === "useIceServers") return event;
        return { ...event, rules: rulesIn(host.settings()) };
      }),
      /** The ending says whether the friend has agreed. */
      leaveDebrief: sendTo("game", { type: "back" }),
      reportFailure: ({ context }) => reportFailure(context.host),
    },
  }).createMachine({
    id: "friend",
    context: ({ input }) => ({ ...input, port: connect(input.host.store), news: NOT_YET, shown: undefined }),
    invoke: {
      id: "link",
      src: "link",
      input: ({ context }) => context,
      onError: { actions: assign({ news: { ...NOT_YET, link: { step: "stuck" }, trouble: "unsupported" } }) },
    },
    on: {
      linkChanged: [
        { guard: "isNewGame", actions: ["noteLink", "showGame"], target: ".playing" },
        { actions: "noteLink" },
      ],
      open: { guard: "isInvite", actions: "sendToLink" },
      enterCode: { actions: "sendToLink" },
      useIceServers: { actions: "sendToLink" },
      reconnect: { actions: "sendToLink" },
    },
    initial: "connecting",
    states: {
      connecting: {},
      playing: {
        invoke: {
          id: "game",
          src: "game",
          input: ({ context }) => gameInput(context),
          onError: { actions: "reportFailure" },
        },
        on: { rematch: { guard: "mayRematch", actions: ["leaveDebrief", "sendToLink"] } },
      },
    },
  });

export const friendMachine = friendMachineWith(createFriendPort);
