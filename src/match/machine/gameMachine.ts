import { type ActorRefFrom, type AnyMachineSnapshot, forwardTo, type SnapshotFrom } from "xstate";
import { gameSetup, initialContext, matchInput } from "./gameSetup";

const leaveOnFailure = { actions: "reportFailure" } as const;

/** What surrounds a match: saving it, its ending, its debrief, practice and rematches. */
export const gameMachine = gameSetup.createMachine({
  id: "game",
  context: ({ input }) => initialContext(input),
  on: {
    tryFrom: { guard: "mayTryFrom", actions: "startPractice", target: ".match" },
    rematch: { guard: "mayRematch", actions: "startRematch", target: ".match" },
    speed: { actions: "keepSpeed" },
  },
  initial: "opening",
  states: {
    opening: { always: [{ guard: "isOwnGame", target: "match" }, { target: "debrief" }] },

    match: {
      invoke: {
        id: "match",
        src: "match",
        input: ({ context }) => matchInput(context),
        onSnapshot: { actions: { type: "follow", params: ({ event }) => event.snapshot } },
        onError: leaveOnFailure,
      },
      on: {
        refereed: { actions: forwardTo("match") },
        hint: { guard: "isHintCostUnsaid", actions: "sayHintCost" },
        sameFleet: { guard: "hasPlayedBot", actions: "startRematch", target: "match", reenter: true },
        initials: { guard: "hasHighScore", actions: "sign" },
        debrief: { guard: "hasDebrief", actions: "rewind", target: "debrief" },
        back: { guard: "isPractice", actions: "leavePractice", target: "debrief" },
        // Two tabs never play one game: the one that has fallen behind steps back to the title.
        documentChanged: { guard: "hasMovedElsewhere", actions: "stepBack" },
      },
      initial: "playing",
      states: {
        playing: { on: { over: { guard: "hasEnding", target: "surfacing" } } },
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
      entry: "stepOn",
      invoke: {
        id: "match",
        src: "match",
        input: ({ context }) => matchInput(context),
        onError: leaveOnFailure,
      },
      on: {
        debrief: ".moments",
        continue: [{ guard: "isAtLastShot", actions: "rewind", target: ".playing" }, { target: ".playing" }],
        seek: { actions: "seek", target: ".paused" },
        step: { actions: "stepOn", target: ".paused" },
        back: [{ guard: "isOwnGame", actions: "rewind", target: "match.ending" }, { actions: "leave" }],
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

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

/** The game that a machine is running. Whoever invokes one gives it the id `game`. */
export const gameUnder = (
  parent: AnyMachineSnapshot | undefined,
): ActorRefFrom<typeof gameMachine> | undefined => parent?.children.game;
