import { and, not } from "xstate";
import { CLASSIC } from "../../../engine";
import type { Trouble } from "../model";
import { answerHello, askRematch, playOwnMove, receive } from "../protocol/session";
import { linkSetup } from "./linkSetup";

const report = (trouble: Trouble) => ({ type: "report", params: trouble }) as const;
const stuck = (trouble: Trouble) => ({ target: "#stuck", actions: report(trouble) });
const lost = (trouble: Trouble) => ({ target: "#lost", actions: report(trouble) });
const inviteAgain = (trouble: Trouble) =>
  ({ target: "#open", reenter: true, actions: [report(trouble), "repeatSwap"] }) as const;
const newSwap = { target: "#open", actions: ["clearTrouble", "newSwap"] } as const;
const newServers = { target: "#restarting", actions: "useIceServers" } as const;

/** Finding this device's addresses, which go into its code. */
const gathering = linkSetup.createStateConfig({
  initial: "searching",
  on: {
    gathered: [
      { guard: and(["isLastAddress", not("hasAddress")]), ...stuck("noNetwork") },
      { guard: "isLastAddress", actions: "noteAddresses", target: ".done" },
      { guard: "hasAddress", actions: "noteAddresses", target: ".collecting" },
    ],
    rejected: [{ guard: "isGuest", ...stuck("damagedCode") }, stuck("unsupported")],
  },
  states: {
    searching: { after: { firstAddress: stuck("noAddress") } },
    collecting: { after: { moreAddresses: "done" } },
    done: { type: "final" },
  },
  onDone: [{ guard: "isGuest", target: "replying" }, { target: "inviting" }],
});

/** Both sides have said hello. A silent friend may be frozen, so nothing is demanded of them. */
const playing = linkSetup.createStateConfig({
  entry: "clearTrouble",
  exit: "withdrawRematch",
  initial: "up",
  on: {
    message: {
      actions: {
        type: "saveAndSend",
        params: ({ context, event }) => receive(context.session, event.message),
      },
    },
    ownMove: {
      actions: { type: "saveAndSend", params: ({ context, event }) => playOwnMove(context.session, event) },
    },
  },
  states: {
    up: {
      type: "parallel",
      on: {
        rematch: {
          actions: { type: "saveAndSend", params: ({ context }) => askRematch(context.session, 0) },
        },
      },
      states: {
        listening: {
          initial: "heard",
          states: {
            heard: { after: { silence: "#silent" }, on: { heard: { target: "heard", reenter: true } } },
          },
        },
        theirMove: {
          initial: "notOwed",
          states: {
            notOwed: { always: { guard: "isOwedMove", target: "owed" } },
            owed: {
              always: { guard: not("isOwedMove"), target: "notOwed" },
              after: { owedMove: lost("stalled") },
            },
          },
        },
      },
    },
    silent: {
      id: "silent",
      initial: "reachable",
      on: { heard: "up" },
      states: {
        reachable: { on: { noRoute: "unreachable" } },
        unreachable: { after: { noRoute: lost("dropped") } },
      },
    },
  },
});

/** The wire is open, and each side owes a hello. */
const greeting = linkSetup.createStateConfig({
  entry: ["clearTrouble", "sayHello"],
  initial: "unheard",
  on: {
    hello: [
      { guard: "isDisputed", target: "#lost", actions: ["discardDisputed", report("disagreement")] },
      {
        target: "playing",
        actions: {
          type: "saveAndSend",
          params: ({ context: { session, swap }, event }) =>
            swap.greeting && answerHello(session, swap.greeting, event.message),
        },
      },
    ],
  },
  states: {
    unheard: { after: { silence: { actions: report("friendAway") } }, on: { heard: "heard" } },
    heard: { after: { owedMove: lost("stalled") } },
  },
});

/** The life of the link to a friend. Its clock runs only while the page is visible, and so does every `after`. */
export const linkMachine = linkSetup.createMachine({
  id: "link",
  context: ({ input }) => ({
    ports: input,
    iceServers: [],
    rules: CLASSIC,
    swap: { token: "", rules: CLASSIC },
    session: {},
    trouble: undefined,
    canResume: false,
  }),
  initial: "idle",
  on: {
    invite: newSwap,
    reconnect: newSwap,
    enterInvite: [{ guard: "isOwnCode", actions: report("ownCode") }, newSwap],
    enterReply: [{ guard: "isOwnCode", actions: report("ownCode") }, { actions: report("staleCode") }],
    enterBadCode: { actions: { type: "report", params: ({ event }) => event.trouble } },
    useIceServers: { actions: "useIceServers" },
    // A move made while the link is down is saved, and sent after the next hello.
    ownMove: {
      actions: {
        type: "saveAndSend",
        params: ({ context, event }) => {
          const update = playOwnMove(context.session, event);
          return update && { ...update, messages: [] };
        },
      },
    },
    hangUp: ".idle",
  },
  states: {
    idle: {
      on: {
        enterReply: { target: "open", actions: ["newSwap", report("staleCode")] },
        enterBadCode: {
          target: "open",
          actions: ["newSwap", { type: "report", params: ({ event }) => event.trouble }],
        },
      },
    },

    open: {
      id: "open",
      entry: "noteResumable",
      invoke: {
        id: "connection",
        src: "connection",
        input: ({ context: { ports, iceServers, swap } }) => ({
          ...ports,
          iceServers,
          inviter: swap.invite?.contact,
        }),
        onError: [{ guard: "hasIceServers", ...stuck("badIceServer") }, stuck("unsupported")],
      },
      initial: "swapping",
      on: {
        closed: lost("dropped"),
        violation: { target: "lost", actions: { type: "report", params: ({ event }) => event.trouble } },
      },
      states: {
        swapping: {
          initial: "gathering",
          on: { opened: "greeting", useIceServers: newServers },
          states: {
            gathering,
            inviting: {
              on: {
                enterReply: {
                  guard: "isForThisSwap",
                  target: "connecting",
                  actions: ["clearTrouble", "acceptReply"],
                },
              },
            },
            // The friend's page may be asleep, so the limit brings advice and the calling goes on.
            connecting: {
              after: { noAnswer: { actions: report("unreachable") } },
              on: { rejected: inviteAgain("damagedCode"), closed: inviteAgain("deadReply") },
            },
            replying: {
              after: { replyUnused: stuck("expired") },
              // Opening the same invite again must not void the reply that has been sent.
              on: { closed: stuck("expired"), enterInvite: { guard: "isForThisSwap" } },
            },
          },
        },
        greeting,
        playing,
      },
    },

    stuck: { id: "stuck", on: { reconnect: "restarting", useIceServers: newServers } },
    restarting: { id: "restarting", always: { target: "open", actions: ["clearTrouble", "repeatSwap"] } },
    lost: {
      id: "lost",
      always: [
        { guard: "isGameOver", target: "down" },
        { target: "open", actions: "newSwap" },
      ],
    },
    down: {},
  },
});
