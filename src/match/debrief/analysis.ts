import {
  type Board,
  chanceAt,
  type Draft,
  type Exchange,
  isHit,
  likeliest,
  type Match,
  type Odds,
  type Rules,
  type Seat,
  type Square,
  shipsAfloat,
  shipsIn,
  targetOf,
} from "../../engine";
import { type Moment, type OddsAt, ownNumber } from "../model";

/** One shot, judged on what its shooter could have known. */
export interface Verdict extends Exchange {
  /** Its place among the shots of both sides, from 1. Players never see this. */
  readonly step: number;
  /** Its place among its shooter's own shots, from 1. */
  readonly number: number;
  /** Whether its square was chosen by itself, and not as part of a weapon's pattern. */
  readonly isAimed: boolean;
  readonly chance: number;
  readonly exact: boolean;
  /** The likeliest square, leaving out any that the rest of its salvo took. */
  readonly likeliest: Square;
  readonly likeliestChance: number;
  /** The best chance on offer; in a salvo, the mean of the best that it could have been made of. */
  readonly onOffer: number;
}

export interface Summary {
  readonly shots: number;
  readonly hits: number;
  readonly expected: number;
  /** Hits made less hits expected. */
  readonly luck: number;
  /** Chances taken over chances on offer, from 0 to 1. */
  readonly aim: number;
  /** The hit made at the longest odds. */
  readonly luckiest: Verdict | undefined;
  /** The miss that passed over the most. */
  readonly worst: Verdict | undefined;
  /** Shots where no ship could have been. */
  readonly wasted: number;
  readonly sankAll: boolean;
}

interface Call extends Moment {
  readonly size: number;
  readonly isAimed: boolean;
}

const knownCalls = new WeakMap<Match, readonly Call[]>();

/** For each shot, the call that it was part of. A salvo, strike or torpedo is judged on what was known before it. */
export function callsOf(match: Match): readonly Call[] {
  const calls = knownCalls.get(match) ?? findCalls(match);
  knownCalls.set(match, calls);
  return calls;
}

function findCalls({ moves, history, weaponUses }: Match): readonly Call[] {
  const calls: Call[] = [];
  let [start, launches, isAimed] = [0, 0, true];
  for (const [i, move] of moves.entries()) {
    if (move.kind === "call" || move.kind === "launch")
      [start, isAimed] = [calls.length, move.kind === "call"];
    if (move.kind === "launch") launches += 1;
    const shooter = history[start]?.by;
    if (move.kind !== "answer" || moves[i + 1]?.kind === "answer" || shooter === undefined) continue;
    const end = moves.slice(0, i + 1).filter(({ kind }) => kind === "answer").length;
    const shots = history.slice(0, start).filter(({ by }) => by === shooter).length;
    const pings = weaponUses
      .slice(0, launches)
      .filter(({ by, count }) => by === shooter && count !== undefined).length;
    calls.push(
      ...Array.from({ length: end - start }, () => ({ shooter, shots, pings, size: end - start, isAimed })),
    );
  }
  return calls;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const rankings = new WeakMap<Odds, readonly Square[]>();

/** How much likelier a hit could have been. */
const costOf = ({ likeliestChance, chance }: Verdict): number => likeliestChance - chance;

/** A smaller gap teaches little, and an estimate could be out by nearly as much. */
const LEAST_COST = 0.05;

/** The misses that passed over a clearly better square, costliest first. */
export const mistakesIn = (verdicts: readonly Verdict[]): readonly Verdict[] =>
  verdicts
    .filter((verdict) => verdict.isAimed && !isHit(verdict) && costOf(verdict) >= LEAST_COST)
    .toSorted((a, b) => costOf(b) - costOf(a));

/** A verdict for each shot whose odds are known yet. */
export function judge(match: Match, oddsAt: OddsAt): readonly (Verdict | undefined)[] {
  return callsOf(match).map((call, i) => {
    const [shot, odds] = [match.history[i], oddsAt(call)];
    if (!shot || !odds) return undefined;
    const ranked =
      rankings.get(odds) ?? likeliest(odds, match.charts[call.shooter].slice(0, call.shots), match.rules);
    rankings.set(odds, ranked);
    const best = ranked.slice(0, call.size).map((square) => chanceAt(odds, square, match.rules));
    const taken = match.charts[call.shooter]
      .slice(call.shots, call.shots + call.size)
      .map(({ square }) => square);
    const top = ranked.find((square) => square === shot.square || !taken.includes(square)) ?? shot.square;
    return {
      ...shot,
      step: i + 1,
      number: ownNumber(match.history, i + 1),
      isAimed: call.isAimed,
      chance: chanceAt(odds, shot.square, match.rules),
      exact: odds.exact,
      likeliest: top,
      likeliestChance: chanceAt(odds, top, match.rules),
      onOffer: sum(best) / call.size,
    };
  });
}

export function summarise(verdicts: readonly Verdict[], shooter: Seat, rules: Rules): Summary {
  const own = verdicts.filter(({ by }) => by === shooter);
  const hits = own.filter(isHit);
  const expected = sum(own.map(({ chance }) => chance));
  return {
    shots: own.length,
    hits: hits.length,
    expected,
    luck: hits.length - expected,
    aim: expected / (sum(own.map(({ onOffer }) => onOffer)) || 1),
    luckiest: hits.toSorted((a, b) => a.chance - b.chance)[0],
    worst: mistakesIn(own)[0],
    wasted: own.filter(({ chance }) => chance === 0).length,
    sankAll: shipsAfloat(own, targetOf({ rules }, shooter)).length === 0,
  };
}

/** How much less likely a fleet's squares were, on an empty board, than an average fleet's. 0.1 is 10% less. */
export function concealment(ships: Draft, opening: Odds, board: Board): number {
  const exposure = sum(
    shipsIn(ships).flatMap(({ squares }) => squares.map((square) => chanceAt(opening, square, board))),
  );
  const average = sum(opening.onSquare.map((count) => (count / opening.fleets) ** 2));
  return 1 - exposure / average;
}
