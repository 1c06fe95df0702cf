import { and, not } from "xstate";
import { activityInput, appSetup, demoCandidates, demoInput, matchInput } from "../appSetup";
import { hangUp, noteMatch, reportFailure } from "./actions";

/** The title and the screens that it leads to, beside the demo that attract mode shows. */
export const lobbyState = appSetup.createStateConfig({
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
});
