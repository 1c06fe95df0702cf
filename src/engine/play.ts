import { ARSENAL, CHARGES, isCounting, PRICES } from "./arsenal";
import { type Attempt, accept, refuse } from "./attempt";
import { isOnBoard } from "./board";
import { type Answer, answerTo, isHit } from "./chart";
import type { Fleet } from "./fleet";
import { judgeGoal } from "./goal";
import {
  faultInCall,
  faultInWeapon,
  hasSunkAll,
  isAnswerDue,
  isEchoDue,
  isForfeited,
  type Match,
  type Move,
  type MoveRefusal,
  type Result,
  shotsDue,
  targetOf,
} from "./match";
import { other, type Seat, withSeat } from "./seat";
import { sizeOf } from "./ship";
import type { Square } from "./square";
import { countOn, type Launch, reachOf, soundingOf } from "./weapons";

type Played = Attempt<Match, MoveRefusal>;

const OUT_OF_TURN = refuse({ reason: "outOfTurn" });

function withCharges(match: Match, seat: Seat, gain: number): Match {
  if (match.rules.arms !== "arsenal") return match;
  return {
    ...match,
    charges: withSeat(match.charges, seat, Math.min(CHARGES.most, match.charges[seat] + gain)),
  };
}

/** Nobody should have to take a last turn that cannot change the result. */
function couldFinish(match: Match): boolean {
  const squaresToFind =
    sizeOf(targetOf(match, match.turn).fleet) - match.charts[match.turn].filter(isHit).length;
  return match.rules.turn === "again" || squaresToFind <= shotsDue(match);
}

/** Whether First to sink ended the match, where Finish the round would have given the loser a last turn. */
export function isLastTurnDenied(match: Match): boolean {
  const { rules, result, first } = match;
  const isFirstToSink = result?.kind === "won" && result.by === "sinking" && result.winner === first;
  return (
    isFirstToSink &&
    rules.ending === "first" &&
    !rules.oneSided &&
    couldFinish({ ...match, turn: other(first) })
  );
}

function resultAfterTurn(match: Match, next: Match): Result | undefined {
  const { rules, turn, first } = match;
  const sinking = (winner: Seat): Result => ({ kind: "won", winner, by: "sinking" });
  const hasWon = hasSunkAll(match, turn);
  if (hasSunkAll(match, next.turn)) return hasWon ? { kind: "draw" } : sinking(next.turn);
  if (hasWon && rules.ending === "round" && !rules.oneSided && turn === first && couldFinish(next))
    return undefined;
  return hasWon ? sinking(turn) : undefined;
}

/** A goal is judged as a round ends. It can spoil a win by sinking, but never undo a loss or a draw. */
function withGoal(match: Match, result: Result | undefined): Result | undefined {
  const { rules, charts, turn, first, round } = match;
  const hasWon = result?.kind === "won" && result.winner === 0;
  if (!rules.mission || (result ? !hasWon : turn === first)) return result;
  const { protect } = rules.mission.goal;
  const winner = judgeGoal(hasWon ? { ...(protect && { protect }) } : rules.mission.goal, charts, round);
  return winner === undefined ? result : { kind: "won", winner, by: "goal" };
}

function endTurn(match: Match): Match {
  const { turn, first, round } = match;
  if (match.rules.oneSided && !hasSunkAll(match, turn)) return { ...match, round: round + 1 };
  const next: Match = { ...match, turn: other(turn), round: turn === first ? round : round + 1 };
  const result = withGoal(match, resultAfterTurn(match, next));
  return result ? { ...match, result } : next;
}

function call(match: Match, squares: readonly Square[]): Played {
  const allowed = shotsDue(match);
  if (match.rules.refereed ? squares.length === 0 : squares.length !== allowed)
    return refuse({ reason: "shotCount", allowed });
  const fault = faultInCall(match, match.turn, squares);
  return fault ? refuse(fault) : accept({ ...match, called: [...squares] });
}

function useWeapon(match: Match, launch: Launch): Played {
  const { rules, charts, history, weaponUses, turn, round } = match;
  const { weapon } = launch;
  const fault = rules.refereed ? undefined : faultInWeapon(match, weapon);
  if (fault) return refuse(fault);
  if ("square" in launch && !isOnBoard(launch.square, rules))
    return refuse({ reason: "notOnBoard", square: launch.square });
  const reach = reachOf(launch, charts[turn], rules);
  if (reach.length === 0) return refuse({ reason: "nothingInReach", weapon });
  const launched = { launch, by: turn, round, after: history.length };
  return accept({
    ...withCharges(match, turn, -PRICES[weapon]),
    weaponUses: [...weaponUses, launched],
    launched,
    called: isCounting(weapon) ? [] : reach,
  });
}

function takeCount(match: Match, count: number): Played {
  const { launched, charts, soundings, weaponUses, turn, rules } = match;
  if (!launched || "edge" in launched.launch || !isCounting(launched.launch.weapon)) return OUT_OF_TURN;
  const sounding = soundingOf(launched.launch.square, reachOf(launched.launch, charts[turn], rules), count);
  return accept({
    ...match,
    launched: undefined,
    weaponUses: weaponUses.with(-1, { ...launched, count }),
    soundings: withSeat(soundings, turn, [...soundings[turn], sounding]),
  });
}

function takeAnswer(match: Match, answer: Answer): Played {
  const { rules, turn, round, charts, history, launched } = match;
  const [square, ...called] = match.called;
  if (!square || (answer.kind === "miss" && (answer.echo !== undefined) !== isEchoDue(match)))
    return OUT_OF_TURN;
  const answered: Match = {
    ...withCharges(match, other(turn), answer.kind === "sunk" ? CHARGES.forShipLost : 0),
    charts: withSeat(charts, turn, [...charts[turn], { square, answer }]),
    history: [...history, { by: turn, round, square, answer }],
  };
  const hasHit = answered.history.slice(launched?.after ?? -1).some(isHit);
  const isStopped =
    launched && (ARSENAL[launched.launch.weapon].stopsAtHit ? hasHit : hasSunkAll(answered, turn));
  if (called.length > 0 && !isStopped) return accept({ ...answered, called });
  const done: Match = { ...answered, called: [], launched: undefined };
  if (rules.turn === "again" && hasHit && !hasSunkAll(done, turn)) return accept(done);
  return accept(endTurn(withCharges(done, turn, hasHit ? 0 : CHARGES.forMiss)));
}

export function play(match: Match, move: Move): Played {
  if (match.result && (move.kind !== "forfeit" || isForfeited(match))) return refuse({ reason: "gameOver" });
  const recorded: Match = { ...match, moves: [...match.moves, move] };
  switch (move.kind) {
    case "call":
      return isAnswerDue(match) ? OUT_OF_TURN : call(recorded, move.squares);
    case "launch":
      return isAnswerDue(match) ? OUT_OF_TURN : useWeapon(recorded, move.launch);
    case "answer":
      return takeAnswer(recorded, move.answer);
    case "count":
      return takeCount(recorded, move.count);
    case "resign":
    case "forfeit": {
      const by = move.kind === "resign" ? "resignation" : "forfeit";
      return accept({
        ...recorded,
        called: [],
        launched: undefined,
        result: { kind: "won", winner: other(move.seat), by },
      });
    }
  }
}

export function replay(start: Match, moves: readonly Move[]): Played {
  return moves.reduce<Played>((sofar, move) => (sofar.ok ? play(sofar.value, move) : sofar), accept(start));
}

/** What the owner of `fleet` must say next, if an answer is due. */
export function truthfulAnswer(
  { rules, charts, turn, called: [square], launched }: Match,
  fleet: Fleet,
): Extract<Move, { kind: "answer" | "count" }> | undefined {
  if (square)
    return {
      kind: "answer",
      answer: answerTo(fleet, charts[turn], square, launched ? { ...rules, miss: "plain" } : rules),
    };
  return launched && { kind: "count", count: countOn(fleet, reachOf(launched.launch, charts[turn], rules)) };
}
