import { other, type Seat } from "../../engine";
import type { MatchView } from "./matchView";

export const isPlacing = ({ phase }: MatchView): boolean => phase === "placement" || phase === "handOver";

/** The board that a person at this screen acts on, now or at their next turn. */
export function boardInPlay(match: MatchView): Seat | undefined {
  if (match.seating === "watch" || match.phase === "debrief") return undefined;
  if (isPlacing(match)) return match.active;
  return match.seating === "solo" ? 1 : other(match.active);
}

/** The board to show large, on a screen with room for only one. */
export function featuredBoard(match: MatchView): Seat | undefined {
  if (match.peeking) return match.active;
  return match.seating === "two" && match.result ? undefined : boardInPlay(match);
}
