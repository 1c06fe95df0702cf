import type { AppSnapshot } from "../machines/appMachine";
import type { Command } from "../model";

/** One of each command that a front end offers as a button. Any details are legal in form. */
const SAMPLES = [
  { type: "ready" },
  { type: "random" },
  { type: "clear" },
  { type: "fire", squares: [] },
  { type: "hint" },
  { type: "peek" },
  { type: "resign" },
  { type: "pause" },
  { type: "step" },
  { type: "continue" },
  { type: "rematch" },
  { type: "sameFleet" },
  { type: "seeResult" },
  { type: "debrief" },
  { type: "tryFrom" },
  { type: "back" },
  { type: "reconnect" },
  { type: "keepBoth" },
  { type: "undo" },
] as const satisfies readonly Command[];

export type Offered = (typeof SAMPLES)[number]["type"];

/** The commands that the machines would take now, though the rules may still refuse their details. */
export const allowedIn = (snapshot: AppSnapshot): readonly Offered[] =>
  SAMPLES.filter((command) => snapshot.can(command)).map(({ type }) => type);
