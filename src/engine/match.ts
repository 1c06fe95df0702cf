import { isOnceATurn, type OnceATurnWeapon, PRICES, WEAPONS, type Weapon } from "./arsenal";
import { isOnBoard } from "./board";
import { type Answer, type Chart, type Shot, shipsAfloat, shotAt } from "./chart";
import { openSquares } from "./deduction";
import { type FleetRules, fleetRulesOf, type Rules } from "./rules";
import { other, type Pair, type Seat } from "./seat";
import type { Square } from "./square";
import type { Launch, Sounding } from "./weapons";

export type Move =
  | { readonly kind: "call"; readonly squares: readonly Square[] }
  | { readonly kind: "launch"; readonly launch: Launch }
  | { readonly kind: "answer"; readonly answer: Answer }
  /** The answer to a ping. */
  | { readonly kind: "count"; readonly count: number }
  | { readonly kind: "resign"; readonly seat: Seat }
  /** The seat was caught lying. This alone can overturn a result, since a lie may come out only at the end. */
  | { readonly kind: "forfeit"; readonly seat: Seat };

export type Result =
  | {
      readonly kind: "won";
      readonly winner: Seat;
      readonly by: "sinking" | "resignation" | "forfeit" | "goal";
    }
  | { readonly kind: "draw" };

export type WeaponRefusal =
  | { readonly reason: "noSuchWeapon" | "nothingInReach"; readonly weapon: Weapon }
  | { readonly reason: "onceATurn"; readonly weapon: OnceATurnWeapon }
  | { readonly reason: "tooFewCharges"; readonly weapon: Weapon; readonly charges: number };

export type MoveRefusal =
  | WeaponRefusal
  | { readonly reason: "gameOver" }
  | { readonly reason: "outOfTurn" }
  | { readonly reason: "shotCount"; readonly allowed: number }
  | { readonly reason: "calledTwice" | "notOnBoard" | "land"; readonly square: Square }
  | { readonly reason: "alreadyFired"; readonly shot: Shot };

export interface Exchange extends Shot {
  readonly by: Seat;
  readonly round: number;
}

export interface WeaponUse {
  readonly launch: Launch;
  readonly by: Seat;
  readonly round: number;
  /** How many shots of the match's history came before it. */
  readonly after: number;
  /** What a ping found, once it is answered. */
  readonly count?: number;
}

/** The public record of a battle. It holds no fleet. Everything after `moves` follows from the moves. */
export interface Match {
  readonly rules: Rules;
  readonly first: Seat;
  readonly moves: readonly Move[];
  /** Every answered shot of both players, in order. */
  readonly history: readonly Exchange[];
  readonly weaponUses: readonly WeaponUse[];
  /** The shots that each seat has fired, and its pings. */
  readonly charts: Pair<Chart>;
  readonly soundings: Pair<readonly Sounding[]>;
  readonly charges: Pair<number>;
  readonly round: number;
  readonly turn: Seat;
  /** Squares called and not yet answered. For a weapon that stops at a hit, the longest run that it could still make. */
  readonly called: readonly Square[];
  /** The weapon whose answers are still due. */
  readonly launched: WeaponUse | undefined;
  readonly result: Result | undefined;
}

export function startMatch(rules: Rules, first: Seat): Match {
  return {
    rules,
    first,
    moves: [],
    history: [],
    weaponUses: [],
    charts: [[], []],
    soundings: [[], []],
    charges: rules.mission?.charges ?? [0, 0],
    round: 1,
    turn: first,
    called: [],
    launched: undefined,
    result: undefined,
  };
}

/** The rules of the fleet that `shooter` fires at. */
export const targetOf = ({ rules }: Pick<Match, "rules">, shooter: Seat): FleetRules =>
  fleetRulesOf(rules, other(shooter));

export const hasSunkAll = (match: Match, shooter: Seat): boolean =>
  shipsAfloat(match.charts[shooter], targetOf(match, shooter)).length === 0;

export const isForfeited = ({ moves }: Match): boolean => moves.at(-1)?.kind === "forfeit";

/** Whether the defender has to speak next. */
export const isAnswerDue = ({ called, launched }: Match): boolean =>
  called.length > 0 || launched !== undefined;

/** Whether the next answer, if it is a miss, must have an echo. A weapon's shots give none. */
export const isEchoDue = (match: Match): boolean =>
  match.rules.miss === "echo" && !match.launched && !hasSunkAll(match, match.turn);

/** Whose shot or ping was answered last. */
export const lastShooter = ({ moves, history, turn }: Match): Seat | undefined =>
  moves.at(-1)?.kind === "count" ? turn : history.at(-1)?.by;

/** The player to fire has lost every ship, and can still draw. */
export const isLastShot = (match: Match): boolean => !match.result && hasSunkAll(match, other(match.turn));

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

export const weaponsIn = ({ arms, mission }: Rules): readonly Weapon[] =>
  arms === "arsenal" ? (mission?.weapons ?? WEAPONS) : [];

/** Why the player to fire can't use this weapon anywhere, if they can't. */
export function faultInWeapon(
  { rules, charges, weaponUses, turn, round }: Match,
  weapon: Weapon,
): WeaponRefusal | undefined {
  if (!weaponsIn(rules).includes(weapon)) return { reason: "noSuchWeapon", weapon };
  const isUsed = weaponUses.some(
    (use) => use.launch.weapon === weapon && use.by === turn && use.round === round,
  );
  if (isOnceATurn(weapon) && isUsed) return { reason: "onceATurn", weapon };
  return charges[turn] < PRICES[weapon]
    ? { reason: "tooFewCharges", weapon, charges: charges[turn] }
    : undefined;
}

export const weaponsReady = (match: Match): readonly Weapon[] =>
  WEAPONS.filter((weapon) => !faultInWeapon(match, weapon));
