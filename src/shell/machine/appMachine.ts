import { and, not, type SnapshotFrom } from "xstate";
import { checkVariant } from "../../engine";
import { NO_GAME } from "../../match/view";
import { playable } from "../../platform/settings/settings";
import { appSetup } from "./appSetup";

const reportFailure = { type: "addNotice", params: { kind: "matchFailed" } } as const;

/** A logo, the end of a battle between two bots, the high scores, a dare and a mode, round and round. */
const attract = appSetup.createStateConfig({
  always: { guard: not("mayAttract"), target: "title" },
  on: { wake: "title" },
  initial: "logo",
  states: {
    logo: {
      type: "parallel",
      onDone: [{ guard: "hasNextDemo", target: "battle" }, { target: "scores" }],
      states: {
        showing: {
          initial: "timed",
          states: { timed: { after: { logo: "done" } }, done: { type: "final" } },
        },
        choosing: {
          initial: "rehearsing",
          states: {
            rehearsing: {
              entry: { type: "keepDemo", params: undefined },
              invoke: {
                src: "chooseDemo",
                input: ({ context }) => context,
                onDone: {
                  actions: { type: "keepDemo", params: ({ event }) => event.output },
                  target: "done",
                },
                onError: "done",
              },
            },
            done: { type: "final" },
          },
        },
      },
    },
    battle: {
      entry: "countDemo",
      invoke: {
        id: "game",
        src: "game",
        // The loop keeps its own time, whatever pace the player has chosen.
        input: ({ context: { host, nextDemo = NO_GAME } }) => ({ host, game: nextDemo, pace: "normal" }),
        onSnapshot: { guard: { type: "isOver", params: ({ event }) => event.snapshot }, target: ".result" },
        onError: "#app.screen.lobby.title",
      },
      initial: "playing",
      states: {
        playing: {},
        result: { after: { result: "#app.screen.lobby.attract.scores" } },
      },
    },
    scores: { after: { scores: "dare" } },
    dare: {
      entry: "chooseDemoMode",
      invoke: {
        src: "loadMode",
        input: ({ context }) => ({ ...context, awaited: context.running }),
        onError: {},
      },
      after: { dare: [{ guard: "hasLoadedMode", target: "mode" }, { target: "logo" }] },
    },
    mode: {
      entry: { type: "startMode", params: { isDemo: true } },
      exit: "stopMode",
      after: { mode: "logo" },
      on: { "xstate.error.actor.mode": "logo" },
      initial: "playing",
      states: {
        playing: { after: { modeMove: { actions: "playDemoMove", target: "playing", reenter: true } } },
      },
    },
  },
});

/** The title, and whichever game or mode is running. They are offered each command before this machine is. */
export const appMachine = appSetup.createMachine({
  id: "app",
  context: ({ input }) => {
    const fault = checkVariant(input.settings);
    return {
      ...input,
      settings: playable(input.settings),
      running: {},
      notices: fault ? [{ kind: "badVariant", fault }] : [],
      unsaved: {},
      erasedMemory: [],
      hidden: false,
      demoSeed: input.host.seed ?? input.host.entropy(),
      demos: 0,
      watched: 0,
    };
  },
  on: {
    commandBegun: { actions: "endQuestion" },
    play: { actions: "request" },
    watch: { actions: "request" },
    open: { actions: "request" },
    reopen: { actions: "request" },
    review: { actions: "request" },
    go: { actions: "go" },
    enter: [
      { guard: "isForMode", actions: "noteRunning", target: ".screen.mode" },
      { actions: "noteRunning", target: ".screen.game" },
    ],
    yes: { guard: "isAsking", actions: ["abandon", "enterAsked"] },
    keepBoth: { guard: "mayKeepBoth", actions: "enterAsked" },
    no: { guard: "isAsking", actions: "stopAsking" },
    set: { actions: "changeSettings" },
    visibility: { actions: "noteVisibility" },
    notice: { actions: { type: "addNotice", params: ({ event }) => event.notice } },
    dismiss: { actions: "dismiss" },
    documentChanged: { actions: "reloadSettings" },
    unsaved: { actions: "noteUnsaved" },
    eraseRecords: { actions: "eraseRecords" },
    forget: { actions: "eraseMemory" },
    undo: { guard: "hasErasedMemory", actions: "restoreMemory" },
    import: { actions: "importBackup" },
  },
  type: "parallel",
  states: {
    screen: {
      initial: "lobby",
      states: {
        lobby: {
          on: { continue: { guard: "hasThatGame", actions: "request" } },
          initial: "title",
          states: {
            title: {
              after: {
                idle: [
                  { guard: "mayAttract", target: "attract" },
                  { target: "title", reenter: true },
                ],
              },
              on: { wake: { target: "title", reenter: true }, attend: { guard: "isBusy", target: "menu" } },
            },
            menu: { on: { attend: { guard: "isIdle", target: "title" } } },
            attract,
          },
        },
        game: {
          invoke: {
            id: "game",
            src: "game",
            input: ({ context: { host, running } }) => ({
              host,
              game: running.game ?? NO_GAME,
              review: running.review,
            }),
            onError: { actions: reportFailure, target: "lobby" },
          },
          on: { quit: "lobby" },
        },
        mode: {
          entry: { type: "startMode", params: { isDemo: false } },
          exit: "stopMode",
          on: {
            quit: "lobby",
            back: { guard: not("isPlaying"), target: "lobby" },
            continue: { guard: and([not("isPlaying"), "hasThatGame"]), actions: "request" },
            "xstate.error.actor.mode": { actions: reportFailure, target: "lobby" },
          },
        },
      },
    },
    loading: {
      on: { load: { actions: "noteAwaited", target: ".busy" } },
      initial: "idle",
      states: {
        idle: {},
        busy: {
          on: { quit: "idle" },
          invoke: {
            src: "loadMode",
            input: ({ context }) => context,
            onDone: { actions: "goToAwaited", target: "idle" },
            onError: { actions: { type: "addNotice", params: { kind: "notLoaded" } }, target: "idle" },
          },
        },
      },
    },
  },
});

export type AppSnapshot = SnapshotFrom<typeof appMachine>;
