import { and, type SnapshotFrom } from "xstate";
import type { Game } from "../model";
import { NEW_PROFILE, newDemo } from "../model";
import { appSetup, matchInput } from "./appSetup";
import type { MatchSnapshot } from "./matchMachine";

const gameIn = ({ event }: { event: { snapshot: MatchSnapshot } }): Game => event.snapshot.context.game;
const hangUp = { type: "hangUp", params: { always: true } } as const;
const hangUpOnOthers = { type: "hangUp", params: { always: false } } as const;
const snapshotIn = ({ event }: { event: { snapshot: MatchSnapshot } }): MatchSnapshot => event.snapshot;
const follow = { type: "follow", params: snapshotIn } as const;

const toMatch = { guard: "matchTakes", actions: "forwardToMatch" } as const;
const reportFailure = { type: "post", params: { kind: "matchFailed" } } as const;

/** The screens around a game. There is always one match on the table: on the title, it is the demo. */
export const appMachine = appSetup.createMachine({
  id: "app",
  context: ({ input }) => {
    const demoSeed = input.seed ?? input.ports.entropy();
    const profile = input.ports.store?.profile() ?? NEW_PROFILE;
    const game = input.opening ?? newDemo({ ...input, profile }, demoSeed, 0);
    return {
      ...input,
      game,
      match: undefined,
      demoSeed,
      demos: 0,
      unfinished: input.ports.store?.unfinished() ?? [],
      profile,
      unsigned: undefined,
      erasedMemory: [],
      unsaved: {},
      imported: undefined,
      asked: undefined,
      hidden: false,
      notices: [],
      friend: undefined,
      review: { step: 0, isOwn: false },
    };
  },
  on: {
    commandBegun: { actions: "endPeekAndQuestion" },
    play: [
      { guard: "hasUnfinished", actions: "ask" },
      { actions: "startPlayed", target: ".match" },
    ],
    yes: { guard: "isAsking", actions: ["discardLatest", "unlistLatest", "startPlayed"], target: ".match" },
    keepBoth: { guard: "mayKeepBoth", actions: "startPlayed", target: ".match" },
    no: { guard: "isAsking", actions: "stopAsking" },
    watch: { actions: "startWatched", target: ".match" },
    invite: { guard: "hasNetwork", actions: [hangUp, "askFriend"], target: ".lobby" },
    enterCode: [
      { guard: "isLinked", actions: "askFriend" },
      { guard: "hasNetwork", actions: "askFriend", target: ".lobby" },
    ],
    useIceServers: { guard: "isLinked", actions: "askFriend" },
    reconnect: { guard: "isLinked", actions: "askFriend" },
    friend: [
      { guard: "isNewDuel", actions: "hearFriend", target: ".match" },
      { guard: "isLinked", actions: "hearFriend" },
    ],
    set: { actions: "changeSettings" },
    visibility: { actions: "noteVisibility" },
    refused: { actions: "passOn" },
    notice: { actions: { type: "post", params: ({ event }) => event.notice } },
    dismiss: { actions: "dismiss" },
    documentChanged: { actions: ["reloadSettings", "reloadProfile"] },
    unsaved: { actions: "noteUnsaved" },
    eraseRecords: { actions: ["eraseRecords", "saveProfile"] },
    forget: { actions: ["eraseMemory", "saveProfile"] },
    undo: { guard: "hasErasedMemory", actions: ["restoreMemory", "saveProfile"] },
    import: { guard: "hasStore", actions: "importBackup" },
    imported: { actions: ["noteImport", "reloadProfile"] },
    reopen: { guard: "hasThatGame", actions: "resume", target: ".match" },
    review: [
      { guard: "isGoodReplay", actions: "openReplay", target: ".debrief" },
      { actions: "explainReplay" },
    ],
  },
  initial: "opening",
  states: {
    opening: { always: [{ guard: "hasOpening", target: "match" }, { target: "lobby" }] },

    lobby: {
      type: "parallel",
      entry: "reloadUnfinished",
      on: {
        continue: { guard: "hasThatGame", actions: "resume", target: "match" },
        gameChanged: { actions: "reloadUnfinished" },
        quit: { guard: "isLinked", actions: hangUp },
        visibility: { actions: ["noteVisibility", "restDemoIfHidden"] },
      },
      states: {
        screen: {
          initial: "title",
          states: {
            title: {
              after: { idle: { guard: "isAlone", target: "attract" } },
              on: { wake: { target: "title", reenter: true }, attend: { guard: "isBusy", target: "menu" } },
            },
            menu: { on: { attend: { guard: "isIdle", target: "title" } } },
            attract: { on: { wake: "title" } },
          },
        },
        demo: {
          initial: "game",
          states: {
            game: {
              entry: "newDemo",
              invoke: {
                id: "match",
                src: "match",
                input: ({ context }) => matchInput(context, context.hidden),
                onSnapshot: { actions: follow },
                onError: ".result",
              },
              initial: "playing",
              states: {
                playing: { always: { guard: "isOver", target: "result" } },
                result: { after: { demoResult: "#app.lobby.demo.over" } },
              },
            },
            over: { always: "game" },
          },
        },
      },
    },

    match: {
      entry: ["stopAsking", hangUpOnOthers],
      invoke: {
        id: "match",
        src: "match",
        input: ({ context }) => matchInput(context, false),
        onSnapshot: [
          {
            guard: { type: "hasJustEnded", params: gameIn },
            actions: [follow, "save", "recordGame", "saveProfile"],
          },
          { actions: [follow, "save", "showFriend"] },
        ],
        onError: { actions: [reportFailure, hangUp], target: "lobby" },
      },
      on: {
        "*": toMatch,
        initials: { guard: "hasHighScore", actions: ["sign", "saveProfile"] },
        rematch: [
          { guard: "mayRematchHere", actions: "newRematch", target: "match", reenter: true },
          { guard: "mayRematchFriend", actions: "askFriend" },
        ],
        debrief: { guard: "isComplete", actions: "reviewOwn", target: "debrief" },
        quit: { actions: ["stopAsking", hangUp], target: "lobby" },
        // Two tabs never play one game: the one that has fallen behind steps back to the title.
        gameChanged: {
          guard: "isOurGame",
          actions: { type: "post", params: { kind: "otherTab" } },
          target: "lobby",
        },
      },
    },

    debrief: {
      entry: ["stepOn", hangUpOnOthers],
      invoke: {
        id: "match",
        src: "match",
        input: ({ context }) => matchInput(context, false),
        onError: { actions: [reportFailure, hangUp], target: "lobby" },
      },
      on: {
        seek: { actions: "seek", target: ".paused" },
        step: { actions: "stepOn", target: ".paused" },
        back: [{ guard: "isOwnGame", target: "match" }, { target: "lobby" }],
        rematch: [
          { guard: and(["isOwnGame", "mayRematchHere"]), actions: "newRematch", target: "match" },
          { guard: "mayRematchFriend", actions: "askFriend", target: "match" },
        ],
        quit: { actions: hangUp, target: "lobby" },
      },
      initial: "paused",
      states: {
        paused: {
          on: {
            continue: [
              { guard: "isAtLastShot", actions: "rewind", target: "playing" },
              { target: "playing" },
            ],
          },
        },
        playing: {
          always: { guard: "isAtLastShot", target: "paused" },
          after: { replayStep: { actions: "stepOn", target: "playing", reenter: true } },
          on: { pause: "paused" },
        },
      },
    },
  },
});

export type AppSnapshot = SnapshotFrom<typeof appMachine>;
