import type { AppSnapshot } from "../machines/appMachine";
import { type Outcome, outcomeOf } from "../model";
import type { MatchView } from "./matchView";

export interface EndingView {
  readonly outcome: Outcome;
}

export function endingViewOf(app: AppSnapshot, { players, result }: MatchView): EndingView | undefined {
  if (!result || !app.matches({ match: "ending" })) return undefined;
  return { outcome: outcomeOf(players, result) };
}
