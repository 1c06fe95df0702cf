import { type Exchange, isHit, other, shipOf, unplaced } from "../../engine";
import type { Waters } from "../../platform/board/waters";
import type { Means } from "../../platform/words/person";
import { draftIn, type Hand, type Pointing } from "../cursor";
import { hasRecorded } from "../model";
import type { MatchView, View } from "../view";
import { t } from "../words";
import { resultDetail } from "./announcements";
import { aimingAdvice, arsenalAdvice } from "./arsenal";
import { firstEchoAdvice, laterEchoAdvice } from "./echoes";
import { hintText } from "./hints";
import { nameOf, personAt } from "./names";

function placementAdvice(match: MatchView, means: Means, hand: Hand | undefined): string {
  if (hand) return t.advice.carry[means](shipOf(hand.ship));
  const { rules } = match.waters[match.active];
  const left = unplaced(draftIn(match), rules).length;
  if (left === rules.fleet.length)
    return means === "typing" ? t.advice.typeStart(rules) : t.advice.start[means];
  if (left > 0) return `${t.advice.toGo(left)} ${t.advice.adjust[means]}`;
  return t.advice.begin[means];
}

/** A small log shows only the end of a round of salvos, so each side's last is summed up. */
function lastSalvos(match: MatchView): readonly string[] {
  return [match.active, other(match.active)].flatMap((seat) => {
    const own = match.history.filter(({ by }) => by === seat);
    const salvo = own.filter(({ round }) => round === own.at(-1)?.round);
    return salvo.length > 0
      ? t.advice.salvoHits(personAt(match, seat), salvo.filter(isHit).length, salvo.length)
      : [];
  });
}

function salvoAdvice(match: MatchView, means: Means, marked: number): string {
  const { shotsDue } = match;
  if (marked === shotsDue) return t.advice.salvoReady;
  if (marked > 0) return t.advice.marked(marked, shotsDue);
  if (means === "typing") return t.advice.typeSalvo(shotsDue);
  return [...lastSalvos(match), t.advice.mark(shotsDue)].join(" ");
}

/** Whether a player's latest shot or salvo was the first to mark water around a wreck. */
function hasJustMarkedWater({ rules }: MatchView, { clear }: Waters, own: readonly Exchange[]): boolean {
  const [first, last] = [own.find(({ answer }) => answer.kind === "sunk"), own.at(-1)];
  return (
    rules.spacing === "apart" &&
    clear.length > 0 &&
    (rules.turn === "salvo" ? first?.round === last?.round : first === last)
  );
}

/** Whether the enemy is firing on after a hit; or has just done so for the first time, perhaps too fast to read why. */
function showsExtraShot({ seating, rules, history, active }: MatchView): boolean {
  const last = history.at(-1);
  if (seating !== "solo" || rules.turn !== "again" || last?.by !== 1) return false;
  const hits = history.filter((shot) => shot.by === 1 && isHit(shot));
  return hits.at(active === 1 ? -1 : 0)?.round === last.round;
}

function battleAdvice(match: MatchView, means: Means, marked: number): string {
  const own = match.history.filter(({ by }) => by === (match.seating === "solo" ? 0 : match.active));
  const target = match.waters[match.seating === "solo" ? 1 : other(match.active)];
  if (match.waiting) return t.advice.waiting(match.waiting);
  if (match.hinting && marked === 0)
    return match.seating === "solo" ? `${hintText(match)} ${t.advice.noHighScore}` : hintText(match);
  if (match.peeking) return t.advice.peeking(personAt(match, match.active));
  if (match.confirmingPeek) return means === "typing" ? t.peek.typeYes(nameOf(match, match.active)) : "";
  if (match.lastShot && marked === 0) return t.advice.lastShot(personAt(match, match.active));
  if (marked === 0 && hasJustMarkedWater(match, target, own)) return t.advice.markedWater;
  const firstEcho = marked === 0 && firstEchoAdvice(match, own, means);
  if (firstEcho) return firstEcho;
  if (match.rules.oneSided && own.length > 0) return "";
  if (match.rules.turn === "salvo") return match.canFire ? salvoAdvice(match, means, marked) : "";
  const arsenal = arsenalAdvice(match, means);
  if (arsenal) return arsenal;
  if (match.canFire && match.history.at(-1)?.by === match.active) return t.advice.fireAgain;
  if (showsExtraShot(match)) return t.advice.extraShot(personAt(match, 1));
  if (own.length === 0) return match.canFire ? t.advice.aim[means] : "";
  const hits = own.filter(isHit);
  if (hits.length === 1 && hits[0] === own.at(-1) && hits[0]?.answer.kind === "hit") return t.advice.firstHit;
  if (own.length > 1) return laterEchoAdvice(match, own, target) ?? "";
  if (match.seating === "two") return means === "typing" ? t.advice.typePeek : t.advice.holdPeek;
  const goal = t.advice.goal(target.rules.fleet.length);
  return means === "typing" ? goal : `${t.advice.colours} ${goal}`;
}

/** One line on what to do next. It falls silent once the battle has explained itself. */
export function guidance(match: MatchView, means: Means, pointing?: Pointing): string {
  if (match.result) return resultDetail(match, match.result);
  if (match.seating === "watch") return t.advice.watching;
  if (match.phase === "waiting") return hasRecorded(match.players) ? "" : t.advice.fleetHidden;
  if (match.phase === "handOver") return t.advice.handOver;
  return match.phase === "placement"
    ? placementAdvice(match, means, pointing?.hand)
    : ((pointing && aimingAdvice(match, means, pointing)) ??
        battleAdvice(match, means, pointing?.marks.length ?? 0));
}

/** What the Admiral has learned, in a sentence. */
export function memoryText({ games, habits }: View["memory"]): string {
  if (games === 0) return t.advice.noMemory;
  return habits.length === 0 ? t.advice.noHabits(games) : t.advice.habits(games, habits);
}
