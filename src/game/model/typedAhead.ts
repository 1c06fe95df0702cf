import { type Attempt, accept, type Match, refuse, type Square, shipsAfloat, shotAt } from "../../engine";
import type { Refusal } from "./command";

/**
 * Decides which call waits for seat 0's next turn. One that is bound to be refused then is refused now, so that it
 * can't keep a good one out.
 */
export function callToKeep(
  { rules, charts, history, round, turn, called }: Match,
  waiting: readonly Square[] | undefined,
  squares: readonly Square[],
): Attempt<readonly Square[], Refusal> {
  for (const [i, square] of squares.entries()) {
    const shot = shotAt(charts[0], square);
    if (shot) return refuse({ reason: "alreadyFired", shot });
    if (turn === 0 && called.includes(square)) return refuse({ reason: "alreadyCalled", square });
    if (squares.indexOf(square) < i) return refuse({ reason: "calledTwice", square });
  }
  const suffered = history.filter((shot) => shot.by === 1 && shot.round < round);
  const most = rules.turn === "salvo" ? shipsAfloat(suffered).length : 1;
  if (squares.length > most) return refuse({ reason: "shotCount", allowed: most });
  // A short salvo is right only if ships are lost first, so a longer one takes its place.
  return squares.length > (waiting?.length ?? 0) ? accept(squares) : refuse({ reason: "shotWaiting" });
}
