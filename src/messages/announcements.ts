import { type Answer, type Exchange, isHit, other, type Result, shipsAfloat } from "../engine";
import type { MatchView } from "../game";
import { auditText } from "./friend";
import { capital, doing, isYou, nameOf, type Table } from "./names";

export function answerText(answer: Answer): string {
  return answer.kind === "sunk" ? `hit. ${capital(answer.ship)} sunk` : answer.kind;
}

export function shotLine(match: MatchView, { by, square, answer }: Exchange): string {
  return `${doing(match, by, "fire")} at ${square}: ${answerText(answer)}.`;
}

export function resultWords(match: Table, result: Result): string {
  return result.kind === "draw" ? "Draw" : doing(match, result.winner, "win");
}

export const resultHeadline = (match: Table, result: Result): string => `${resultWords(match, result)}.`;

export function resultDetail(match: MatchView, result: Result): string {
  if (result.kind === "draw") return `Both fleets went down in round ${match.round}.`;
  const loser = other(result.winner);
  if (result.by === "resignation")
    return `${nameOf(match, loser)} ${match.audit?.kind === "lie" && loser === 1 ? "forfeits" : "resigned"}.`;
  if (!isYou(match, loser)) return `Five ships sunk in ${match.waters[loser].shots.length} shots.`;
  const { shots } = match.waters[result.winner];
  const [hits, left] = [shots.filter(isHit).length, shipsAfloat(shots).length];
  if (left === 1) return "So close: you had one ship left to sink.";
  return `Well fought: you landed ${hits === 1 ? "a hit" : `${hits} hits`}.`;
}

/** Everything announced so far, a line each. Later views add lines, and change none but a result that an audit overturns. */
export function announcements(match: MatchView): readonly string[] {
  const lines = match.history.map((exchange) => shotLine(match, exchange));
  const { result, audit } = match;
  return result
    ? [
        ...lines,
        `${resultHeadline(match, result)} ${resultDetail(match, result)}`,
        ...(audit ? [auditText(audit)] : []),
      ]
    : lines;
}

/** Whose turn it is, in a few words. */
export function statusLine(match: MatchView): string {
  const { phase, active, result, lastShot } = match;
  const name = nameOf(match, active);
  if (phase === "debrief") return "Debrief";
  if (result) return resultHeadline(match, result);
  if (phase === "waiting") return "Waiting for your friend";
  if (phase === "handOver" || phase === "changeOfTurn") return `Pass to ${name}`;
  if (phase === "placement") return isYou(match, active) ? "Place your fleet" : `${name}: place your fleet`;
  if (match.paused && phase === "aiming") return `Paused: ${name} to fire`;
  if (!match.canFire) return `${lastShot ? "Last shot: " : ""}${doing(match, active, "fire")}`;
  const whose = isYou(match, active) ? "Your" : `${name}'s`;
  const shot = match.rules.turn === "salvo" ? `salvo of ${match.shotsDue}` : "shot";
  return lastShot ? `${whose} last ${shot}` : `${whose} ${shot}`;
}
