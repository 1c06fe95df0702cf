import {
  type Attempt,
  accept,
  faultInCall,
  type Match,
  refuse,
  type Square,
  shipsAfloat,
} from "../../engine";
import type { Refusal } from "./refusal";

/**
 * Decides which call waits for seat 0's next turn. One that is bound to be refused then is refused now, so that it
 * can't keep a good one out.
 */
export function callToKeep(
  match: Match,
  waiting: readonly Square[] | undefined,
  squares: readonly Square[],
): Attempt<readonly Square[], Refusal> {
  const { rules, history, round, turn, called } = match;
  const fault = faultInCall(match, 0, squares);
  if (fault) return refuse(fault);
  const square = squares.find((each) => turn === 0 && called.includes(each));
  if (square) return refuse({ reason: "alreadyCalled", square });
  const suffered = history.filter((shot) => shot.by === 1 && shot.round < round);
  const most = rules.turn === "salvo" ? shipsAfloat(suffered, rules).length : 1;
  if (squares.length > most) return refuse({ reason: "shotCount", allowed: most });
  // A short salvo is right only if ships are lost first, so a longer one takes its place.
  return squares.length > (waiting?.length ?? 0) ? accept(squares) : refuse({ reason: "shotWaiting" });
}
