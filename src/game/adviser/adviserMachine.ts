import { assign } from "xstate";
import { rulesIn } from "../../engine";
import { type ActivityInput, firstHunt, type Hunt } from "../model";
import { adviserSetup } from "./adviserSetup";

/** The saved hunt, unless it holds nothing yet and the address asks for other rules. */
function huntToOpen({ ports, settings, areRulesGiven }: ActivityInput): Hunt {
  const saved = ports.store?.hunt();
  if (saved && (!areRulesGiven || saved.chart.length > 0 || saved.memory.length > 0)) return saved;
  return { ...firstHunt(rulesIn(settings)), games: saved?.games ?? 0 };
}

/** The table adviser: it suggests a square, hears the answer, and thinks again. */
export const adviserMachine = adviserSetup.createMachine({
  id: "adviser",
  context: ({ input }) => {
    const hunt = huntToOpen(input);
    return { ...input, hunt, settings: { ...input.settings, ...(!input.areRulesGiven && hunt.rules) } };
  },
  on: {
    undo: [
      { guard: "isNaming", actions: "stopNaming" },
      { guard: "hasAnswers", actions: ["takeBack", "save"], target: ".changed" },
      { guard: "hasDropped", actions: ["bringBack", "save"], target: ".changed" },
    ],
    set: { guard: "changesRules", actions: "chooseRules" },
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
