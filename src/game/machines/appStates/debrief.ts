import { and } from "xstate";
import { appSetup, matchInput } from "../appSetup";
import { hangUp, hangUpOnOthers, reportFailure } from "./actions";

/** A finished game: its moments, and its replay. */
export const debriefState = appSetup.createStateConfig({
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
});
