import { assign } from "xstate";
import { isSameRules, rulesIn } from "../../engine";
import { type ActivityInput, firstHunt, type Hunt } from "../model";
import { adviserSetup } from "./adviserSetup";

/** The saved hunt, unless it is not begun and other rules have been chosen since. */
function huntToOpen({ ports, settings }: ActivityInput): Hunt {
  const saved = ports.store?.hunt();
  if (saved && (saved.chart.length > 0 || isSameRules(saved.rules, settings))) return saved;
  return { ...firstHunt(rulesIn(settings)), games: saved?.games ?? 0 };
}

/** The table adviser: it suggests a square, hears the answer, and thinks again. */
export const adviserMachine = adviserSetup.createMachine({
  id: "adviser",
  context: ({ input }) => ({ ...input, hunt: huntToOpen(input) }),
  on: {
    undo: [
      { guard: "isNaming", actions: "stopNaming" },
      { guard: "hasAnswers", actions: ["takeBack", "save"], target: ".changed" },
      { guard: "hasDropped", actions: ["bringBack", "save"], target: ".changed" },
    ],
    back: { guard: "isNaming", actions: "stopNaming" },
    newHunt: { actions: ["startAfresh", "save"], target: ".changed" },
    documentChanged: { guard: "isChangedElsewhere", actions: "reload", target: ".changed" },
  },
  initial: "changed",
  states: {
    changed: { entry: "forgetAdvice", always: [{ guard: "isOver", target: "over" }, { target: "hunting" }] },
    hunting: {
      on: {
        call: { actions: "call" },
        answer: { actions: "answer" },
        charted: { actions: "save", target: "changed" },
      },
      initial: "thinking",
      states: {
        thinking: {
          invoke: {
            src: "advise",
            input: ({ context }) => context,
            onDone: { actions: assign({ advice: ({ event }) => event.output }), target: "waiting" },
            // Without advice, the player can still pick a square and go on.
            onError: "waiting",
          },
        },
        waiting: {},
      },
    },
    over: { on: { rematch: { actions: ["playAgain", "save"], target: "changed" } } },
  },
});
