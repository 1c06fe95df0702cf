import { type Waters, watersOf } from "../../platform/board/waters";
import { type ModeCode, viewOfMode } from "../mode";
import { adviserMachine } from "./machine";
import type { AdviserView } from "./model";
import { calledIn } from "./setup";
import { isTableGameOver } from "./tableGame";
import { t } from "./words";

export const adviserIn = viewOfMode<AdviserView>("adviser");

export const advisedWaters = ({ game: { chart, rules }, odds }: AdviserView): Waters =>
  watersOf(chart, [], rules, undefined, odds && { odds, chart });

export const code: ModeCode<typeof adviserMachine> = {
  machine: adviserMachine,
  view(snapshot): AdviserView {
    const { game, advice, question, settings } = snapshot.context;
    const { nothingToUndo, isOver, notNow, example } = t.adviser;
    return {
      address: "assist",
      board: { id: `${game.games}`, size: game.rules },
      fleet: game.rules.fleet,
      nextRules: settings,
      example,
      notNow: (command) => (command === "undo" ? nothingToUndo : isTableGameOver(game) ? isOver : notNow),
      game,
      advice: advice?.square,
      called: calledIn(snapshot.context),
      odds: advice?.odds,
      question,
      isThinking: snapshot.matches({ hunting: "thinking" }),
      canUndo: snapshot.can({ type: "undo" }),
    };
  },
};
