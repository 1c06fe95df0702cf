import type { SnapshotFrom } from "xstate";
import { matchSetup } from "./matchSetup";

const rearrange = [{ guard: "isLegal", actions: "obey" }, { actions: "explain" }] as const;

/** One game, from placement to its result, whoever plays it. It starts at whatever point its game has reached. */
export const matchMachine = matchSetup.createMachine({
  id: "match",
  context: ({ input }) => ({ ...input, waiting: undefined, hurried: false }),
  on: { speed: { actions: "changeSpeed" }, verified: { actions: "takeVerified" } },
  initial: "placement",
  states: {
    placement: {
      always: { guard: "allReady", target: "roundResolution" },
      invoke: {
        src: "hideFleets",
        input: ({ context: { game, bots } }) => ({ game, bots }),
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
            place: rearrange,
            rotate: rearrange,
            remove: rearrange,
            random: rearrange,
            clear: rearrange,
            ready: [{ guard: "isLegal", actions: "obey", target: "next" }, { actions: "explain" }],
          },
        },
        waiting: {
          on: {
            fire: { guard: "isSolo", actions: "keepShot" },
            pause: { guard: "isWatched", actions: "pause" },
            continue: { guard: "isPaused", actions: "unpause" },
          },
        },
      },
    },

    turn: {
      always: { guard: "hasResigned", target: "roundResolution" },
      on: {
        fire: [
          { guard: "isSolo", actions: "keepShot" },
          { guard: "isSharedScreen", actions: "dropInput" },
        ],
        resign: { guard: "mayResign", actions: "obey" },
        pause: { guard: "isWatched", actions: "pause" },
        step: { guard: "isWatched", actions: "pause" },
        continue: { guard: "isPaused", actions: "unpause" },
      },
      initial: "aiming",
      states: {
        aiming: {
          always: { guard: "shotsCalled", target: "inFlight" },
          initial: "next",
          states: {
            next: {
              always: [
                { guard: "screenChangesHands", target: "changeOfTurn" },
                { guard: "personToFire", target: "person" },
                { guard: "friendToFire", target: "friend" },
                { guard: "isPaused", target: "paused" },
                { target: "bot" },
              ],
            },
            changeOfTurn: {
              after: { changeOfTurn: "person" },
              on: { resign: { guard: "namesNobody", actions: "dropInput" } },
            },
            person: {
              entry: "releaseShot",
              on: {
                fire: [{ guard: "isLegal", actions: "obey" }, { actions: "explain" }],
                peek: { guard: "isSharedScreen", target: ".peeking" },
                hint: { guard: "isLocal", actions: "noteHint", target: ".hinting" },
              },
              initial: "faceUp",
              states: {
                faceUp: {},
                hinting: {},
                peeking: { on: { conceal: "faceUp" } },
              },
            },
            friend: {
              always: { guard: "friendHasMoved", actions: "followFriend", target: "#match.turn.inFlight" },
            },
            paused: { on: { step: "bot", continue: { actions: "unpause", target: "bot" } } },
            bot: {
              invoke: {
                src: "chooseShots",
                input: ({ context: { game, bots } }) => ({ game, bots }),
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
        // A friend's answer may still be on its way.
        falling: { always: { guard: "hasAnswer", target: "impact" } },
        impact: {
          entry: "answer",
          after: { impact: "settled" },
          on: {
            resign: { guard: "mayResign", actions: "resignAsShooter" },
            skip: { guard: "isPlayed", actions: "hurry", target: "settled" },
          },
        },
        settled: {
          always: [
            { guard: "shotsCalled", target: "falling" },
            { guard: "roundGoesOn", target: "aiming" },
            { target: "#match.roundResolution" },
          ],
        },
      },
    },

    roundResolution: {
      always: [{ guard: "isWon", target: "won" }, { guard: "isDrawn", target: "draw" }, { target: "turn" }],
    },

    won: { tags: "over" },
    draw: { tags: "over" },
  },
});

export type MatchSnapshot = SnapshotFrom<typeof matchMachine>;
