import { activityOf } from "../machines/activityActors";
import type { Activity } from "../model";
import { adviserMachine } from "./adviserMachine";
import { calledIn } from "./adviserSetup";

export const activity: Activity = activityOf(adviserMachine, (snapshot) => {
  const { hunt, advice, naming, settings } = snapshot.context;
  return {
    name: "assist",
    hunt,
    nextRules: settings,
    advice: advice?.square,
    called: calledIn(snapshot.context),
    odds: advice?.odds,
    naming,
    isThinking: snapshot.matches({ hunting: "thinking" }),
    canUndo: snapshot.can({ type: "undo" }),
  };
});
