import { type Attempt, accept, refuse } from "./attempt";
import { isOnBoard } from "./board";
import { type Answer, type Chart, isHit, type Shot, shipsAfloat, shotAt } from "./chart";
import { openSquares } from "./deduction";
import { type FleetRules, fleetRulesOf, type Rules } from "./rules";
import { other, type Pair, type Seat, withSeat } from "./seat";
import { sizeOf } from "./ship";
import type { Square } from "./square";

export type Move =
  | { readonly kind: "call"; readonly squares: readonly Square[] }
  | { readonly kind: "answer"; readonly answer: Answer }
  | { readonly kind: "resign"; readonly seat: Seat }
  /** The seat was caught lying. This alone can overturn a result, since a lie may come out only at the end. */
  | { readonly kind: "forfeit"; readonly seat: Seat };

export type Result =
  | { readonly kind: "won"; readonly winner: Seat; readonly by: "sinking" | "resignation" | "forfeit" }
  | { readonly kind: "draw" };

export type MoveRefusal =
  | { readonly reason: "gameOver" }
  | { readonly reason: "outOfTurn" }
  | { readonly reason: "shotCount"; readonly allowed: number }
  | { readonly reason: "calledTwice" | "notOnBoard" | "land"; readonly square: Square }
  | { readonly reason: "alreadyFired"; readonly shot: Shot };

export interface Exchange extends Shot {
  readonly by: Seat;
  readonly round: number;
}

/** The public record of a battle. It holds no fleet. Everything after `moves` follows from the moves. */
export interface Match {
  readonly rules: Rules;
  readonly first: Seat;
  readonly moves: readonly Move[];
  /** Every answered shot of both players, in order. */
  readonly history: readonly Exchange[];
  /** The shots that each seat has fired. */
  readonly charts: Pair<Chart>;
  readonly round: number;
  readonly turn: Seat;
  /** Squares called and not yet answered. */
  readonly called: readonly Square[];
  readonly result: Result | undefined;
}

export function startMatch(rules: Rules, first: Seat): Match {
  return {
    rules,
    first,
    moves: [],
    history: [],
    charts: [[], []],
    round: 1,
    turn: first,
    called: [],
    result: undefined,
  };
}

/** The rules of the fleet that `shooter` fires at. */
export const targetOf = ({ rules }: Pick<Match, "rules">, shooter: Seat): FleetRules =>
  fleetRulesOf(rules, other(shooter));

export const hasSunkAll = (match: Match, shooter: Seat): boolean =>
  shipsAfloat(match.charts[shooter], targetOf(match, shooter)).length === 0;

const squaresToFind = (match: Match): number =>
  sizeOf(targetOf(match, match.turn).fleet) - match.charts[match.turn].filter(isHit).length;

export const isForfeited = ({ moves }: Match): boolean => moves.at(-1)?.kind === "forfeit";

/** The player to fire has lost every ship, and can still draw. */
export function isLastShot(match: Match): boolean {
  return !match.result && hasSunkAll(match, other(match.turn));
}

/** How many squares the player to fire must call. */
export function shotsDue({ rules, history, charts, round, turn }: Match): number {
  if (rules.turn !== "salvo") return 1;
  // Ships lost earlier in this same round still fire, so that going second costs no shots.
  const suffered = history.filter((shot) => shot.by !== turn && shot.round < round);
  return Math.min(
    shipsAfloat(suffered, fleetRulesOf(rules, turn)).length,
    openSquares(charts[turn], targetOf({ rules }, turn)).length,
  );
}

/** Nobody should have to take a last turn that cannot change the result. */
function couldFinish(match: Match): boolean {
  return match.rules.turn === "again" || squaresToFind(match) <= shotsDue(match);
}

function endTurn(match: Match): Match {
  const { rules, turn, first, round } = match;
  const next: Match = { ...match, turn: other(turn), round: turn === first ? round : round + 1 };
  const ended = (result: Result): Match => ({ ...match, result });
  const wonBy = (winner: Seat): Match => ended({ kind: "won", winner, by: "sinking" });

  const hasWon = hasSunkAll(match, turn);
  if (hasSunkAll(match, next.turn)) return hasWon ? ended({ kind: "draw" }) : wonBy(next.turn);
  if (!hasWon) return next;
  return rules.ending === "round" && turn === first && couldFinish(next) ? next : wonBy(turn);
}

/** Why `shooter` could not fire at these squares on any turn from now on, if they could not. */
export function faultInCall(
  { rules, charts }: Match,
  shooter: Seat,
  squares: readonly Square[],
): MoveRefusal | undefined {
  for (const [i, square] of squares.entries()) {
    const shot = shotAt(charts[shooter], square);
    if (!isOnBoard(square, rules)) return { reason: "notOnBoard", square };
    if (rules.land.includes(square)) return { reason: "land", square };
    if (shot) return { reason: "alreadyFired", shot };
    if (squares.indexOf(square) < i) return { reason: "calledTwice", square };
  }
  return undefined;
}

function call(match: Match, squares: readonly Square[]): Attempt<Match, MoveRefusal> {
  if (match.called.length > 0) return refuse({ reason: "outOfTurn" });
  const allowed = shotsDue(match);
  if (squares.length !== allowed) return refuse({ reason: "shotCount", allowed });
  const fault = faultInCall(match, match.turn, squares);
  return fault ? refuse(fault) : accept({ ...match, called: [...squares] });
}

function respond(match: Match, answer: Answer): Attempt<Match, MoveRefusal> {
  const { turn, round, charts, history } = match;
  const [square, ...called] = match.called;
  if (!square) return refuse({ reason: "outOfTurn" });
  const answered: Match = {
    ...match,
    called,
    charts: withSeat(charts, turn, [...charts[turn], { square, answer }]),
    history: [...history, { by: turn, round, square, answer }],
  };
  const firesAgain = match.rules.turn === "again" && answer.kind !== "miss" && !hasSunkAll(answered, turn);
  return accept(called.length > 0 || firesAgain ? answered : endTurn(answered));
}

export function play(match: Match, move: Move): Attempt<Match, MoveRefusal> {
  if (match.result && (move.kind !== "forfeit" || isForfeited(match))) return refuse({ reason: "gameOver" });
  const recorded: Match = { ...match, moves: [...match.moves, move] };
  switch (move.kind) {
    case "call":
      return call(recorded, move.squares);
    case "answer":
      return respond(recorded, move.answer);
    case "resign":
    case "forfeit":
      return accept({
        ...recorded,
        called: [],
        result: {
          kind: "won",
          winner: other(move.seat),
          by: move.kind === "resign" ? "resignation" : "forfeit",
        },
      });
  }
}

export function replay(start: Match, moves: readonly Move[]): Attempt<Match, MoveRefusal> {
  return moves.reduce<Attempt<Match, MoveRefusal>>(
    (sofar, move) => (sofar.ok ? play(sofar.value, move) : sofar),
    accept(start),
  );
}
