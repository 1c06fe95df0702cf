import type { SnapshotFrom } from "xstate";
import { checkVariant } from "../../engine";
import { NEW_PROFILE, newIdleGame, playable } from "../model";
import { appSetup } from "./appSetup";
import { hangUp } from "./appStates/actions";
import { debriefState } from "./appStates/debrief";
import { lobbyState } from "./appStates/lobby";
import { matchState } from "./appStates/match";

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
      {
        guard: "isOwnResult",
        actions: ["openReplay", "unlistAnswered", "openOwnResult", "recordGame", "saveProfile"],
        target: ".match",
      },
      { guard: "isGoodReplay", actions: ["openReplay", "unlistAnswered"], target: ".debrief" },
      { actions: "refuseReplay" },
    ],
  },
  initial: "opening",
  states: {
    opening: { always: [{ guard: "hasOpening", target: "match" }, { target: "lobby" }] },

    lobby: lobbyState,

    match: matchState,

    debrief: debriefState,
  },
});

export type AppSnapshot = SnapshotFrom<typeof appMachine>;
