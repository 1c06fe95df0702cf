import { and, type SnapshotFrom } from "xstate";
import { matchSetup } from "./matchSetup";

const apply = ["applyCommand", "sendToRemote"] as const;
const applyIfLegal = [{ guard: "isLegal", actions: apply }, { actions: "sendRefusal" }] as const;
const overturn = { guard: "isOverturned", actions: "overturn", target: "roundResolution" } as const;

/** One game, from placement to its result, whoever plays it. It starts at whatever point its game has reached. */
export const matchMachine = matchSetup.createMachine({
  id: "match",
  context: ({ input }) => ({
    ...input,
    verified: input.game.match.rules.refereed ? input.game.match : input.differences.remote?.verified.match,
    paused: false,
    waiting: undefined,
    warned: [],
    hurried: false,
    steps: 0,
    peeker: undefined,
  }),
  invoke: {
    id: "remote",
    src: "remote",
    input: ({ context }) => context.differences.remote,
    onError: { actions: "reportFailure" },
  },
  on: {
    speed: { actions: "changeSpeed" },
    tossed: { actions: "takeToss" },
    moveVerified: { actions: "takeVerifiedMove" },
    refereed: { actions: "takeRefereedMatch", target: ".turn" },
    revealed: { actions: "takeRevealedFleet" },
  },
  initial: "placement",
  states: {
    placement: {
      always: { guard: "allReady", target: "roundResolution" },
      invoke: {
        src: "hideFleets",
        input: ({ context }) => context,
        onDone: { actions: { type: "takeFleets", params: ({ event }) => event.output } },
        onError: { actions: "hideAtRandom" },
      },
      initial: "next",
      states: {
        next: {
          always: [
            { guard: "nobodyPlacing", target: "waiting" },
            { guard: "needsPrivacy", target: "handOver" },
            { target: "arranging" },
          ],
        },
        handOver: { on: { continue: "arranging" } },
        arranging: {
          on: {
            place: applyIfLegal,
            rotate: applyIfLegal,
            remove: applyIfLegal,
            random: applyIfLegal,
            clear: applyIfLegal,
            sameFleet: { guard: "isLegal", actions: apply },
            ready: [{ guard: "isLegal", actions: apply, target: "next" }, { actions: "sendRefusal" }],
          },
        },
        waiting: {
          on: {
            fire: { guard: and(["isSolo", "isBattleComing"]), actions: "keepShot" },
            pause: { guard: "isWatched", actions: "pause" },
            step: { guard: "isWatched", actions: ["pause", "keepStep"] },
            continue: { guard: "isPaused", actions: "unpause" },
          },
        },
      },
    },

    turn: {
      always: { guard: "hasEndedEarly", target: "roundResolution" },
      on: {
        fire: [
          { guard: "isSolo", actions: "keepShot" },
          { guard: "isSharedScreen", actions: "dropInput" },
        ],
        resign: { guard: "mayResign", actions: apply },
        pause: { guard: "isWatched", actions: "pause" },
        // In a running game, the shot under way is the first step.
        step: [
          { guard: "isPaused", actions: "keepStep" },
          { guard: "isWatched", actions: "pause" },
        ],
        continue: { guard: "isPaused", actions: "unpause" },
      },
      initial: "aiming",
      states: {
        aiming: {
          always: { guard: "isAnswerDue", target: "inFlight" },
          initial: "next",
          states: {
            next: {
              always: [
                // A restored game may have a shell in the air, and a child's transitions come before its parent's.
                { guard: "isAnswerDue", target: "#match.turn.inFlight" },
                { guard: "screenChangesHands", target: "changeOfTurn" },
                { guard: "personToFire", target: "person" },
                { guard: "remoteToFire", target: "remote" },
                { guard: "enemyBeginsLastTurn", target: "lastTurnNotice" },
                { target: "automatic" },
              ],
            },
            lastTurnNotice: { after: { lastTurnNotice: "automatic" }, on: { skip: "automatic" } },
            automatic: {
              always: [
                { guard: "recordedToFire", target: "recorded" },
                { guard: "isPaused", target: "paused" },
                { target: "bot" },
              ],
            },
            changeOfTurn: {
              entry: "forgetPeeker",
              after: { changeOfTurn: "person" },
              on: { resign: { guard: "namesNobody", actions: "dropInput" } },
            },
            person: {
              entry: "releaseShot",
              always: {
                guard: "refereeHasMoved",
                actions: "playVerifiedMove",
                target: "#match.turn.inFlight",
              },
              on: {
                fire: [
                  { guard: and(["isLegal", "needsWarning"]), actions: "warnOfClearedWater" },
                  ...applyIfLegal,
                ],
                launch: applyIfLegal,
                // No pause can show that the screen has changed hands, so a turn's first peek asks who is looking.
                peek: [
                  { guard: "isPeekerKnown", target: ".peeking" },
                  { guard: "isSharedScreen", target: ".confirmingPeek" },
                ],
                hint: { guard: "isLocal", actions: "noteHint", target: ".hinting" },
              },
              initial: "faceUp",
              states: {
                faceUp: {},
                hinting: {},
                confirmingPeek: {
                  on: { yes: { actions: "notePeeker", target: "peeking" }, no: "faceUp", moveOn: "faceUp" },
                },
                peeking: { on: { conceal: "faceUp", moveOn: "faceUp" } },
              },
            },
            remote: {
              always: {
                guard: "remoteHasMoved",
                actions: "playVerifiedMove",
                target: "#match.turn.inFlight",
              },
            },
            recorded: { entry: "playRecordedMove" },
            paused: {
              always: { guard: "isStepDue", actions: "takeStep", target: "bot" },
              on: { continue: { actions: "unpause", target: "bot" } },
            },
            bot: {
              invoke: {
                src: "chooseShots",
                input: ({ context }) => context,
                onDone: { actions: { type: "callShots", params: ({ event }) => event.output } },
                onError: { actions: "fireAtRandom" },
              },
              on: { skip: { guard: "isPlayed", actions: "hurry" } },
            },
          },
        },
        inFlight: {
          after: { flight: "falling" },
          on: { skip: { guard: "isPlayed", actions: "hurry", target: "falling" } },
        },
        // An answer from another device may still be on its way.
        falling: { always: { guard: "hasAnswer", target: "impact" } },
        impact: {
          entry: "answer",
          after: { impact: "settled" },
          on: {
            resign: { guard: "mayResign", actions: ["resignAsShooter", "sendToRemote"] },
            skip: { guard: "isPlayed", actions: "hurry", target: "settled" },
          },
        },
        settled: {
          always: [
            { guard: "isAnswerDue", target: "falling" },
            { guard: "roundGoesOn", target: "aiming" },
            { target: "#match.roundResolution" },
          ],
        },
      },
    },

    roundResolution: {
      always: [{ guard: "isWon", target: "won" }, { guard: "isDrawn", target: "draw" }, { target: "turn" }],
    },

    won: { tags: "over", always: overturn },
    draw: { tags: "over", always: overturn },
  },
});

export type MatchSnapshot = SnapshotFrom<typeof matchMachine>;
