import type { Result, Rival } from "../../result";
import { t } from "../../words";

export const rivalName = ({ name }: Rival): string => name || t.patrolEnding.friend;

/** The friend's score at the end of this sea, or where they were lost if they got no further. */
export function rivalAt(rival: Rival, sea: number): string {
  const { scores, isWon } = rival;
  const last = Math.min(sea, scores.length);
  const words = !isWon && last === scores.length ? t.patrolEnding.rivalLost : t.patrolEnding.rivalAfter;
  return words(rivalName(rival), last, scores[last - 1] ?? 0);
}

export function raceResult({ rival, score }: Result): string | undefined {
  if (!rival) return undefined;
  const lead = score - (rival.scores.at(-1) ?? 0);
  if (lead === 0) return t.patrolEnding.level(rivalName(rival));
  return t.patrolEnding[lead > 0 ? "ahead" : "behind"](Math.abs(lead), rivalName(rival));
}
