import { and } from "xstate";
import type { Game } from "../../model";
import { appSetup, matchInput } from "../appSetup";
import type { MatchSnapshot } from "../matchMachine";
import type { MatchEvent } from "../matchSetup";
import { hangUp, hangUpOnOthers, noteMatch, reportFailure } from "./actions";

const gameIn = ({ event }: { event: { snapshot: MatchSnapshot } }): Game => event.snapshot.context.game;
const matchTakes = { type: "matchTakes", params: ({ event }: { event: MatchEvent }) => event } as const;
const toMatch = { guard: matchTakes, actions: "forwardToMatch" } as const;

/** A game that is played or watched, and its ending. */
export const matchState = appSetup.createStateConfig({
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
    yes: toMatch,
    no: toMatch,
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
});
