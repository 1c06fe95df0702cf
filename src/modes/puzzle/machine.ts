import { not } from "xstate";
import { openPuzzle, puzzleSetup } from "./setup";

const keep = ["noteToday", "record", "save"] as const;
const refuseAsSolved = { actions: { type: "refuse", params: "puzzleSolved" } } as const;

/** One day's puzzle, or the player's own. Its clock counts the seconds on screen, so setting the device's clock does not change it. */
export const puzzleMachine = puzzleSetup.createMachine({
  id: "puzzle",
  context: ({ input }) => openPuzzle(input),
  entry: { type: "refuse", params: ({ context }) => context.fault },
  on: {
    visibility: { actions: ["noteVisibility", "noteToday"] },
    documentChanged: { actions: "catchUp" },
  },
  initial: "solving",
  states: {
    solving: {
      always: { guard: "isSolved", target: "solved" },
      on: {
        mark: [{ guard: "isBadMark", actions: "refuseMark" }, { actions: ["mark", ...keep] }],
        clear: { actions: ["clear", ...keep] },
        undo: { guard: "canUndo", actions: ["undo", ...keep] },
        redo: [
          { guard: "canRedo", actions: ["redo", ...keep] },
          { actions: { type: "refuse", params: "nothingToRedo" } },
        ],
        hint: [{ guard: "hasHint", actions: ["followHint", ...keep] }, { actions: ["showHint", ...keep] }],
      },
      initial: "timed",
      states: {
        timed: {
          always: { guard: "isHidden", target: "paused" },
          after: { second: { actions: ["countSecond", ...keep], target: "timed", reenter: true } },
        },
        paused: { always: { guard: not("isHidden"), target: "timed" } },
      },
    },
    solved: {
      after: { minute: { actions: "noteToday", target: "solved", reenter: true } },
      on: {
        mark: refuseAsSolved,
        clear: refuseAsSolved,
        undo: refuseAsSolved,
        redo: refuseAsSolved,
        hint: refuseAsSolved,
      },
    },
  },
});
