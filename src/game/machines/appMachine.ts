import { and, not, type SnapshotFrom } from "xstate";
import { checkVariant } from "../../engine";
import { type Game, NEW_PROFILE, newIdleGame, playable } from "../model";
import { activityInput, appSetup, demoCandidates, demoInput, matchInput } from "./appSetup";
import type { MatchSnapshot } from "./matchMachine";
import type { MatchEvent } from "./matchSetup";

const gameIn = ({ event }: { event: { snapshot: MatchSnapshot } }): Game => event.snapshot.context.game;
const hangUp = { type: "hangUp", params: { always: true } } as const;
const hangUpOnOthers = { type: "hangUp", params: { always: false } } as const;
const snapshotIn = ({ event }: { event: { snapshot: MatchSnapshot } }): MatchSnapshot => event.snapshot;
const noteMatch = { type: "noteMatch", params: snapshotIn } as const;

const matchTakes = { type: "matchTakes", params: ({ event }: { event: MatchEvent }) => event } as const;
const toMatch = { guard: matchTakes, actions: "forwardToMatch" } as const;
const reportFailure = { type: "addNotice", params: { kind: "matchFailed" } } as const;

/** The screens around a game. There is always one match: in the lobby, an idle one or the demo. */
export const appMachine = appSetup.createMachine({
  id: "app",
  context: ({ input }) => {
    const demoSeed = input.seed ?? input.ports.entropy();
    const profile = input.ports.store?.profile() ?? NEW_PROFILE;
    const game = input.opening ?? newIdleGame({ ...input, profile });
    const fault = checkVariant(input.settings);
    return {
      ...input,
      settings: playable(input.settings),
      game,
      match: undefined,
      demoSeed,
      demos: 0,
      nextDemo: undefined,
      watched: 0,
      unfinished: input.ports.store?.unfinished() ?? [],
      challenges: [],
      profile,
      unsigned: undefined,
      warnedOfHint: undefined,
      erasedMemory: [],
      unsaved: {},
      imported: undefined,
      asked: undefined,
      hidden: false,
      notices: fault ? [{ kind: "badVariant", fault }] : [],
      friend: undefined,
      review: { step: 0, isOwn: false },
    };
  },
  invoke: {
    id: "link",
    src: "link",
    input: ({ context }) => context.ports.friend,
    onError: { actions: "noteLinkFailed" },
  },
  on: {
    commandBegun: { actions: "endPeekAndQuestion" },
    play: [
      { guard: "hasUnfinished", actions: "ask" },
      { actions: "startPlayed", target: ".match" },
    ],
    mission: [
      { guard: "isMissionClosed", actions: "refuseMission" },
      { guard: "hasUnfinished", actions: "ask" },
      { actions: "startPlayed", target: ".match" },
    ],
    campaign: { actions: hangUp, target: ".lobby.screen.campaign" },
    open: { guard: "hasActivities", actions: [hangUp, "openActivity"], target: ".lobby.screen.activity" },
    yes: { guard: "isAsking", actions: ["discardLatest", "unlistLatest", "startPlayed"], target: ".match" },
    keepBoth: { guard: "mayKeepBoth", actions: "startPlayed", target: ".match" },
    no: { guard: "isAsking", actions: "stopAsking" },
    watch: { actions: "startWatched", target: ".match" },
    challenge: [
      { guard: "isChallengeRefused", actions: "refuseChallenge" },
      { actions: "startChallenge", target: ".match" },
    ],
    openChallenge: [
      { guard: "isChallengeRefused", actions: "refuseChallenge" },
      { actions: ["openChallenge", "unlistAnswered"], target: ".match" },
    ],
    invite: { guard: "hasNetwork", actions: [hangUp, "sendToLink"], target: ".lobby" },
    enterCode: [
      { guard: "isLinked", actions: "sendToLink" },
      { guard: "hasNetwork", actions: "sendToLink", target: ".lobby" },
    ],
    useIceServers: { guard: "isLinked", actions: "sendToLink" },
    reconnect: { guard: "isLinked", actions: "sendToLink" },
    linkChanged: [
      { guard: "isNewNetworkGame", actions: ["noteLink", "startNetworkGame"], target: ".match" },
      { guard: "isLinked", actions: "noteLink" },
    ],
    set: { actions: "changeSettings" },
    visibility: { actions: "noteVisibility" },
    refused: { actions: "emitRefusal" },
    notice: { actions: { type: "addNotice", params: ({ event }) => event.notice } },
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
      { guard: "isGoodReplay", actions: ["openReplay", "unlistAnswered"], target: ".debrief" },
      { actions: "refuseReplay" },
    ],
  },
  initial: "opening",
  states: {
    opening: { always: [{ guard: "hasOpening", target: "match" }, { target: "lobby" }] },

    lobby: {
      type: "parallel",
      entry: ["reloadUnfinished", "reloadChallenges"],
      on: {
        continue: { guard: "hasThatGame", actions: "resume", target: "match" },
        gameChanged: { actions: ["reloadUnfinished", "reloadChallenges"] },
        resumeChallenge: { guard: "hasThatChallenge", actions: "resumeChallenge", target: "match" },
        unlistChallenge: { guard: "hasThatChallenge", actions: ["unlistChallenge", "dropChallenge"] },
        quit: { guard: "isLinked", actions: hangUp },
      },
      states: {
        screen: {
          initial: "title",
          states: {
            title: {
              after: {
                idle: [
                  { guard: and(["mayAttract", "isAlone"]), target: "attract" },
                  { target: "title", reenter: true },
                ],
              },
              on: { wake: { target: "title", reenter: true }, attend: { guard: "isBusy", target: "menu" } },
            },
            menu: { on: { attend: { guard: "isIdle", target: "title" } } },
            attract: {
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
                          invoke: {
                            src: "chooseDemo",
                            input: ({ context }) => demoCandidates(context),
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
                  entry: "startDemo",
                  initial: "playing",
                  states: {
                    playing: { always: { guard: "isOver", target: "result" } },
                    result: { after: { result: "#app.lobby.screen.attract.scores" } },
                  },
                },
                scores: { after: { scores: "challenge" } },
                challenge: { after: { challenge: "logo" } },
              },
            },
            activity: {
              invoke: {
                id: "activity",
                src: "activity",
                input: ({ context }) => activityInput(context),
                onError: { actions: reportFailure, target: "title" },
              },
              exit: "reloadProfile",
              on: {
                activityChanged: { actions: "noteActivity" },
                activityFailed: {
                  actions: { type: "addNotice", params: ({ event }) => ({ kind: event.cause }) },
                  target: "title",
                },
                back: "title",
                quit: "title",
              },
              initial: "open",
              // One level down, so that the activity is asked before any state around it.
              states: {
                open: {
                  on: {
                    documentChanged: { actions: ["reloadSettings", "reloadProfile", "forwardToActivity"] },
                    visibility: { actions: ["noteVisibility", "forwardToActivity"] },
                    "*": { guard: "activityTakes", actions: "forwardToActivity" },
                  },
                },
              },
            },
            campaign: {
              on: {
                back: "title",
                quit: "title",
                next: { guard: "hasNextMission", actions: "startNextMission" },
              },
            },
          },
        },
        demo: {
          initial: "idle",
          states: {
            idle: {
              entry: "newIdleGame",
              invoke: {
                id: "match",
                src: "match",
                input: ({ context }) => matchInput(context, true),
                onError: { actions: reportFailure },
              },
              always: { guard: "showsBattle", target: "playing" },
            },
            playing: {
              invoke: {
                id: "match",
                src: "match",
                input: ({ context }) => demoInput(context, context.game),
                onSnapshot: { actions: noteMatch },
                onError: "#app.lobby.screen.title",
              },
              always: { guard: not("showsBattle"), target: "idle" },
            },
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
            actions: [noteMatch, "save", "recordGame", "saveProfile"],
          },
          { actions: [noteMatch, "save"] },
        ],
        onError: { actions: [reportFailure, hangUp], target: "lobby" },
      },
      on: {
        place: toMatch,
        rotate: toMatch,
        remove: toMatch,
        random: toMatch,
        clear: toMatch,
        ready: toMatch,
        fire: toMatch,
        launch: toMatch,
        resign: toMatch,
        hint: [{ guard: "isHintCostUnsaid", actions: ["noteHintWarning", "sayHintCost"] }, toMatch],
        sameFleet: [
          { guard: "hasPlayedBot", actions: "rematchWithSameFleet", target: "match", reenter: true },
          toMatch,
        ],
        peek: toMatch,
        conceal: toMatch,
        continue: toMatch,
        pause: toMatch,
        step: toMatch,
        skip: toMatch,
        speed: toMatch,
        friendFailed: { actions: [reportFailure, hangUp], target: "lobby" },
        initials: { guard: "hasHighScore", actions: ["sign", "saveProfile"] },
        rematch: [
          { guard: "mayRematchHere", actions: "newRematch", target: "match", reenter: true },
          { guard: "mayRematchFriend", actions: "sendToLink" },
          { guard: "isChallengeOver", actions: "challengeAgain", target: "match", reenter: true },
        ],
        next: { guard: and(["isMissionWon", "hasNextMission"]), actions: "startNextMission" },
        debrief: { guard: "isComplete", actions: "reviewOwn", target: "debrief" },
        tryFrom: {
          guard: "mayTryFrom",
          actions: ["reviewOwn", "startPractice"],
          target: "match",
          reenter: true,
        },
        back: { guard: "isPractice", actions: "leavePractice", target: "debrief" },
        quit: { actions: ["stopAsking", hangUp], target: "lobby" },
        // Two tabs never play one game: the one that has fallen behind steps back to the title.
        gameChanged: {
          guard: "isOurGame",
          actions: { type: "addNotice", params: { kind: "otherTab" } },
          target: "lobby",
        },
      },
      initial: "playing",
      states: {
        playing: { always: { guard: "hasEnding", target: "surfacing" } },
        surfacing: {
          always: { guard: "isInstant", target: "ending" },
          after: { surfacing: "ending" },
          on: { skip: "ending", seeResult: "ending", seeBoards: "boards" },
        },
        ending: { on: { seeBoards: "boards" } },
        boards: { on: { seeResult: "ending" } },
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
        debrief: ".moments",
        tryFrom: { guard: "mayTryFrom", actions: "startPractice", target: "match" },
        continue: [{ guard: "isAtLastShot", actions: "rewind", target: ".playing" }, { target: ".playing" }],
        seek: { actions: "seek", target: ".paused" },
        step: { actions: "stepOn", target: ".paused" },
        back: [{ guard: "isOwnGame", target: "match.ending" }, { target: "lobby" }],
        rematch: [
          { guard: and(["isOwnGame", "mayRematchHere"]), actions: "newRematch", target: "match" },
          { guard: "mayRematchFriend", actions: "sendToLink", target: "match.ending" },
          { guard: "isChallengeOver", actions: "challengeAgain", target: "match" },
        ],
        quit: { actions: hangUp, target: "lobby" },
      },
      initial: "moments",
      states: {
        moments: {},
        paused: {},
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
