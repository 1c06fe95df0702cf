import { type Attempt, accept, refuse } from "./attempt";
import { type Answer, type Chart, isHit, type Shot, shipsAfloat, shotAt } from "./chart";
import { other, type Pair, type Seat, withSeat } from "./seat";
import { FLEET_SQUARES } from "./ship";
import type { Square } from "./square";

export type Move =
  | { readonly kind: "call"; readonly squares: readonly Square[] }
  | { readonly kind: "answer"; readonly answer: Answer }
  | { readonly kind: "resign"; readonly seat: Seat };

export type Result =
  | { readonly kind: "won"; readonly winner: Seat; readonly by: "sinking" | "resignation" }
  | { readonly kind: "draw" };

export type MoveRefusal =
  | { readonly reason: "gameOver" }
  | { readonly reason: "outOfTurn" }
  | { readonly reason: "shotCount"; readonly allowed: number }
  | { readonly reason: "alreadyFired"; readonly shot: Shot };

export interface Exchange extends Shot {
  readonly by: Seat;
  readonly round: number;
}

/** The public record of a battle. It holds no fleet. Everything after `moves` follows from the moves. */
export interface Match {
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

export function startMatch(first: Seat): Match {
  return {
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

const hasSunkAll = (chart: Chart): boolean => shipsAfloat(chart).length === 0;
const squaresToFind = (chart: Chart): number => FLEET_SQUARES - chart.filter(isHit).length;

/** The player to fire has lost every ship, and can still draw. */
export function isLastShot({ charts, turn, result }: Match): boolean {
  return !result && hasSunkAll(charts[other(turn)]);
}

function resultAfterTurn({ charts, turn, first }: Match): Result | undefined {
  const [mine, theirs] = [charts[turn], charts[other(turn)]];
  const win = (winner: Seat): Result => ({ kind: "won", winner, by: "sinking" });
  if (hasSunkAll(theirs)) return hasSunkAll(mine) ? { kind: "draw" } : win(other(turn));
  if (!hasSunkAll(mine)) return undefined;
  // Nobody should have to take a last shot that cannot change the result.
  const lastShotIsDue = turn === first && squaresToFind(theirs) === 1;
  return lastShotIsDue ? undefined : win(turn);
}

function endTurn(match: Match): Match {
  const result = resultAfterTurn(match);
  if (result) return { ...match, result };
  const turn = other(match.turn);
  return { ...match, turn, round: turn === match.first ? match.round + 1 : match.round };
}

function call(match: Match, squares: readonly Square[]): Attempt<Match, MoveRefusal> {
  if (match.called.length > 0) return refuse({ reason: "outOfTurn" });
  if (squares.length !== 1) return refuse({ reason: "shotCount", allowed: 1 });
  for (const square of squares) {
    const shot = shotAt(match.charts[match.turn], square);
    if (shot) return refuse({ reason: "alreadyFired", shot });
  }
  return accept({ ...match, called: [...squares] });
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
  return accept(called.length > 0 ? answered : endTurn(answered));
}

export function play(match: Match, move: Move): Attempt<Match, MoveRefusal> {
  if (match.result) return refuse({ reason: "gameOver" });
  const recorded: Match = { ...match, moves: [...match.moves, move] };
  switch (move.kind) {
    case "call":
      return call(recorded, move.squares);
    case "answer":
      return respond(recorded, move.answer);
    case "resign":
      return accept({
        ...recorded,
        called: [],
        result: { kind: "won", winner: other(move.seat), by: "resignation" },
      });
  }
}

export function replay(start: Match, moves: readonly Move[]): Attempt<Match, MoveRefusal> {
  return moves.reduce<Attempt<Match, MoveRefusal>>(
    (sofar, move) => (sofar.ok ? play(sofar.value, move) : sofar),
    accept(start),
  );
}
