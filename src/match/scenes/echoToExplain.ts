import { echoOf, other, type Seat, type Square } from "../../engine";
import type { MatchView } from "../view";

/** The echo to put into words on a seat's board: a person's first of the game, until their next shot. */
export function echoToExplain(match: MatchView, seat: Seat): Square | undefined {
  const { history, rules, seating, waters, result, phase } = match;
  const isFiredAtByPerson = seating === "two" || (seating === "solo" && seat === 1);
  const by = other(seat);
  const first = history.findIndex((shot) => shot.by === by && echoOf(shot.answer) !== undefined);
  if (!isFiredAtByPerson || result || phase === "debrief" || first < 0) return undefined;
  const since = history.slice(first + 1);
  // The rest of a salvo was called before the echo was heard.
  const reply = rules.turn === "salvo" ? since.findIndex((shot) => shot.by !== by) : 0;
  if (reply >= 0 && since.slice(reply).some((shot) => shot.by === by)) return undefined;
  return waters[seat].echoes.find(({ isSpent }) => !isSpent)?.square;
}
