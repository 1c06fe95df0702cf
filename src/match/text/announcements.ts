import { type Exchange, echoOf, isHit, other, type Result, shipsAfloat, sunkShips } from "../../engine";
import type { Remark } from "../model";
import type { MatchView } from "../view";
import { t } from "../words";
import { weaponBehind, weaponLine } from "./arsenal";
import { isYou, nameOf, personAt, type Table } from "./names";

export function shotLine(match: MatchView, shot: Exchange): string {
  const [line, echo] = [t.shot(personAt(match, shot.by), shot), echoOf(shot.answer)];
  return echo === undefined ? line : `${line} ${t.echo.line(echo)}`;
}

export const resultWords = (table: Table, result: Result): string =>
  result.kind === "draw" ? t.result.drawTitle : t.result.title(personAt(table, result.winner));

export function resultHeadline(table: Table, result: Result): string {
  if (table.rules?.oneSided) return t.result.oneSided;
  return result.kind === "draw" ? t.result.drawSentence : t.result.sentence(personAt(table, result.winner));
}

function goalEnd({ rules, waters, round }: MatchView, isWon: boolean): string {
  const { sink, sinkCount, protect } = rules.mission?.goal ?? {};
  const [lost, sunk] = [sunkShips(waters[0].shots), sunkShips(waters[1].shots)];
  const words = t.goalEnd;
  if (!isWon) return protect && lost.includes(protect) ? words.lost(protect) : words.tooLate(round);
  if (sink && sunk.includes(sink)) return words.sank(sink);
  return sinkCount && sunk.length >= sinkCount ? words.sankEnough : words.heldOut(round);
}

function howItEnded(match: MatchView, result: Result): string {
  if (result.kind === "draw") return t.result.bothSunk(match.round);
  const loser = other(result.winner);
  if (result.by === "goal") return goalEnd(match, result.winner === 0);
  if (result.by !== "sinking") return t.result[result.by](personAt(match, loser));
  if (!isYou(match, loser))
    return t.result.allSunk(match.waters[loser].shots.length, match.waters[loser].rules.fleet.length);
  const { shots, rules } = match.waters[result.winner];
  const [hits, sunk] = [shots.filter(isHit).length, sunkShips(shots).length];
  if (hits === 0) return t.result.noHits;
  if (sunk === 0) return t.result.noneSunk(hits);
  return shipsAfloat(shots, rules).length === 1
    ? t.result.close
    : t.result.wellFought(sunk, rules.fleet.length);
}

export function resultDetail(match: MatchView, result: Result): string {
  const how = howItEnded(match, result);
  // A winner does not wonder why there was no last turn.
  const isOwed = match.isLastTurnDenied && !isYou(match, match.first);
  return isOwed ? `${how} ${t.result.noLastTurn(t.rules.choice.first.name)}` : how;
}

/** The battle so far, a line each. A weapon's line comes before its shots. */
export function battleLines(
  match: MatchView,
): readonly { readonly text: string; readonly shot?: Exchange }[] {
  const { history, weaponUses } = match;
  const weaponsAfter = (shots: number): readonly { text: string }[] =>
    weaponUses
      .flatMap((use) => (use.after === shots && weaponLine(match, use)) || [])
      .map((text) => ({ text }));
  return [
    ...weaponsAfter(0),
    ...history.flatMap((shot, i) => [{ text: shotLine(match, shot), shot }, ...weaponsAfter(i + 1)]),
  ];
}

function resultLines(match: MatchView): readonly string[] {
  const { result } = match;
  return result ? [`${resultHeadline(match, result)} ${resultDetail(match, result)}`] : [];
}

/** Everything announced so far, a line each. Later views add lines, and change none but a result that a forfeit overturns. */
export function announcements(match: MatchView): readonly string[] {
  return [...battleLines(match).map(({ text }) => text), ...resultLines(match)];
}

/** What a weapon's shots came to. Misses that tell nothing more are only counted. */
function weaponOutcome(shots: readonly Exchange[]): readonly string[] {
  const told = shots.flatMap((shot) => {
    const echo = echoOf(shot.answer);
    if (echo !== undefined) return `${t.answerAt(shot)} ${t.echo.line(echo)}`;
    return isHit(shot) ? t.answerAt(shot) : [];
  });
  return told.length < shots.length ? [t.misses(shots.length - told.length), ...told] : told;
}

/** The announcements for a log of a few rows, in which a weapon and its shots share one. */
export function logRows(match: MatchView): readonly string[] {
  const rows: { text: string; shots: Exchange[] }[] = [];
  for (const { text, shot } of battleLines(match)) {
    if (shot && weaponBehind(match, shot)) rows.at(-1)?.shots.push(shot);
    else rows.push({ text, shots: [] });
  }
  return [...rows.map(({ text, shots }) => [text, ...weaponOutcome(shots)].join(" ")), ...resultLines(match)];
}

/** Whose turn it is, in a few words. */
export function statusLine(match: MatchView): string {
  const { phase, active, result, lastShot } = match;
  const who = personAt(match, active);
  if (phase === "debrief") return t.status.debrief;
  if (result) return resultHeadline(match, result);
  if (phase === "waiting") return t.status.waiting;
  if (phase === "handOver" || phase === "changeOfTurn") return t.status.pass(who);
  if (phase === "placement") return t.status.place(who);
  if (match.paused && phase === "aiming") return t.status.paused(who);
  if (!match.canFire) return t.status[lastShot ? "firingLast" : "firing"](who);
  if (match.rules.turn === "salvo") return t.status[lastShot ? "lastSalvo" : "salvo"](who, match.shotsDue);
  return t.status[lastShot ? "lastShot" : "shot"](who);
}

export function remarkText(table: Table, { seat, bot, occasion, turn }: Remark): string {
  const lines = t.remarks.voices[bot][occasion];
  return t.remarks.said(nameOf(table, seat), lines[turn % lines.length] ?? "");
}
