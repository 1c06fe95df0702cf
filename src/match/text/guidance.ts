import { type Exchange, isHit, other, type Seat, shipOf, shipsAfloat, unplaced } from "../../engine";
import type { Waters } from "../../platform/board/waters";
import type { Means } from "../../platform/words/person";
import { draftIn, type Hand, type Pointing } from "../cursor";
import { hasRecorded } from "../model";
import type { MatchView, View } from "../view";
import { t } from "../words";
import { resultDetail } from "./announcements";
import { aimingAdvice, arsenalAdvice } from "./arsenal";
import { firstEchoAdvice, laterEchoAdvice, spentEchoAdvice } from "./echoes";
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
function lastSalvos(match: MatchView, seats: readonly Seat[]): readonly string[] {
  return seats.flatMap((seat) => {
    const own = match.history.filter(({ by }) => by === seat);
    const salvo = own.filter(({ round }) => round === own.at(-1)?.round);
    return salvo.length > 0
      ? t.advice.salvoHits(personAt(match, seat), salvo.filter(isHit).length, salvo.length)
      : [];
  });
}

/** A `lesson` about a rule takes the place of the prompt, and never of the summary. */
function salvoAdvice(match: MatchView, means: Means, marked: number, lesson: string | undefined): string {
  const { shotsDue, active, phase, called } = match;
  if (match.seating === "two" && phase === "impact" && called.length === 0)
    return lastSalvos(match, [active]).join(" ");
  if (!match.canFire) return lesson ?? "";
  if (marked === shotsDue) return t.advice.salvoReady;
  if (marked > 0) return t.advice.marked(marked, shotsDue);
  const { shots, rules } = match.waters[active];
  const note = lesson ?? (shotsDue > shipsAfloat(shots, rules).length ? t.advice.sunkStillFire : undefined);
  if (means === "typing") return [note, t.advice.typeSalvo(shotsDue)].filter(Boolean).join(" ");
  return [...lastSalvos(match, [active, other(active)]), note ?? t.advice.mark(shotsDue)].join(" ");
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
  const lesson = hasJustMarkedWater(match, target, own)
    ? t.advice.markedWater
    : firstEchoAdvice(match, own, means) || (means === "typing" ? undefined : spentEchoAdvice(match, own));
  if (match.rules.turn === "salvo" && !match.rules.oneSided) return salvoAdvice(match, means, marked, lesson);
  if (lesson && marked === 0) return lesson;
  if (match.rules.oneSided && own.length > 0) return "";
  const arsenal = arsenalAdvice(match, means);
  if (arsenal) return arsenal;
  if (match.canFire && match.history.at(-1)?.by === match.active) return t.advice.fireAgain;
  if (showsExtraShot(match)) return t.advice.extraShot(personAt(match, 1));
  if (own.length === 0) return match.canFire ? t.advice.aim[means] : "";
  const hits = own.filter(isHit);
  if (hits.length === 1 && hits[0] === own.at(-1) && hits[0]?.answer.kind === "hit") return t.advice.firstHit;
  if (own.length > 1) return laterEchoAdvice(match, own, target) ?? "";
  if (match.seating === "two") return means === "typing" ? t.advice.typePeek : t.advice.holdPeek;
  const isRace = match.rules.ending === "first" && !match.rules.mission;
  const goal = isRace ? t.rules.choice.first.meaning : t.advice.goal(target.rules.fleet.length);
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
