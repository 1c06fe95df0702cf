import type { BotName } from "../../../platform/opponents";

/** The attract loop. */
export const attract = {
  tagline: "Find their fleet before they find yours",
  joined: {
    classic: "Classic · the last rounds",
    echo: "Echo · a number counts the steps from a miss to the nearest ship",
    arcade: "Arcade · the last rounds",
  },
  vacant: "Your initials here",
  rival: {
    cadet: "Can you beat the Cadet?",
    lieutenant: "Can you beat the Lieutenant?",
    captain: "Can you beat the Captain?",
    admiral: "Can you beat the Admiral?",
  } satisfies Record<BotName, string>,
  average: (shots: number): string => `It sinks a fleet in about ${shots} shots.`,
  ownBest: (shots: number): string => `Your best is ${shots}.`,
  echo: "Every miss is a clue",
  echoDetail: "Play Echo, and work out where they hide.",
  arcade: "Bring bigger guns",
  arcadeDetail: "Play Arcade, and fire until you miss.",
};
