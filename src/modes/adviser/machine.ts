import { assign } from "xstate";
import { rulesIn } from "../../engine";
import type { Host } from "../../match/model";
import { TABLE_GAME } from "./document";
import { adviserSetup } from "./setup";
import { firstGame, type TableGame } from "./tableGame";

/** The saved game, unless it holds nothing yet and the address asks for other rules. */
function gameToOpen({ store, settings, areRulesGiven }: Host): TableGame {
  const saved = store.read(TABLE_GAME);
  if (saved !== TABLE_GAME.initial && (!areRulesGiven || saved.chart.length > 0 || saved.memory.length > 0))
    return saved;
  return { ...firstGame(rulesIn(settings())), games: saved.games };
}

/** The table adviser: it suggests a square, hears the answer, and thinks again. */
export const adviserMachine = adviserSetup.createMachine({
  id: "adviser",
  context: ({ input: { host } }) => {
    const game = gameToOpen(host);
    const settings = { ...host.settings(), ...(!host.areRulesGiven && game.rules) };
    return { host, game, settings, seed: host.seed ?? host.entropy() };
  },
  on: {
    undo: [
      { guard: "isAsking", actions: "stopAsking" },
      { guard: "hasAnswers", actions: ["takeBack", "save"], target: ".changed" },
      { guard: "hasDropped", actions: ["bringBack", "save"], target: ".changed" },
    ],
    set: { guard: "changesRules", actions: "chooseRules" },
    back: { guard: "isAsking", actions: "stopAsking" },
    newTableGame: { actions: ["startAfresh", "save"], target: ".changed" },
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
