import {
  bySeat,
  type Exchange,
  faultInWeapon,
  fleetRulesOf,
  hasSunkAll,
  isLastTurnDenied,
  MOST_SHIPS,
  type MoveRefusal,
  type Odds,
  other,
  type Pair,
  type Result,
  type Rules,
  type Seat,
  type Ship,
  type Square,
  settleClues,
  shipOf,
  shotsDue,
  unplaced,
  type Weapon,
  type WeaponUse,
  weaponsIn,
} from "../../engine";
import { type Waters, watersOf } from "../../platform/board/waters";
import type { Pace } from "../../platform/settings/settings";
import type { MatchSnapshot } from "../machine/matchMachine";
import { pausesIn } from "../machine/pauses";
import {
  type Enemy,
  isFiring,
  isLocal,
  type Moment,
  momentNow,
  type OddsAt,
  type Pause,
  type Player,
  placer,
  type Seating,
  seatingOf,
} from "../model";

export type Phase =
  | "placement"
  | "handOver"
  | "waiting"
  | "changeOfTurn"
  | "aiming"
  | "inFlight"
  | "impact"
  | "over"
  | "debrief";

export interface MatchView {
  readonly id: string;
  readonly seating: Seating;
  readonly players: Pair<Player>;
  readonly rules: Rules;
  readonly first: Seat;
  readonly phase: Phase;
  /** Who is placing, about to place, or firing. */
  readonly active: Seat;
  /** Whether the game is waiting for a person at this screen to fire. */
  readonly canFire: boolean;
  /** How many squares the next call must name. */
  readonly shotsDue: number;
  readonly round: number;
  /** Whether the one firing has no ship left. It holds until their last shell has landed. */
  readonly lastShot: boolean;
  readonly isLastTurnDenied: boolean;
  /** By owner. */
  readonly waters: Pair<Waters>;
  readonly history: readonly Exchange[];
  /** Squares with a shell on its way. */
  readonly called: readonly Square[];
  readonly weaponUses: readonly WeaponUse[];
  /** The weapon that is on its way, or whose shot has just landed. */
  readonly launched: WeaponUse | undefined;
  readonly charges: Pair<number>;
  /** The weapons of this game, each with why the person to fire can't use it now, if they can't. */
  readonly weapons: readonly { readonly weapon: Weapon; readonly fault: MoveRefusal | undefined }[];
  /** A shot typed ahead of its turn. */
  readonly waiting: readonly Square[] | undefined;
  readonly result: Result | undefined;
  readonly enemy?: Enemy | undefined;
  readonly peeking: boolean;
  /** Whether the player to fire is being asked if they are the one looking, before their fleet is shown. */
  readonly confirmingPeek: boolean;
  /** Whether a hint has been asked for this turn, and in this game at all. */
  readonly hinting: boolean;
  readonly hinted: boolean;
  /** Whether the game was taken up from a debrief, and so counts for nothing. */
  readonly practice: boolean;
  /** Set in a replay of other people's game, where nobody is "you". */
  readonly isShared?: boolean;
  readonly paused: boolean;
  readonly pace: Pace;
  /** How long the machine will linger, in milliseconds, so that animations can fit. */
  readonly pauses: Readonly<Record<Pause, number>>;
}

function phaseOf(snapshot: MatchSnapshot): Phase {
  if (snapshot.hasTag("over")) return "over";
  if (snapshot.matches({ placement: "handOver" })) return "handOver";
  if (snapshot.matches({ placement: "arranging" })) return "placement";
  if (snapshot.matches("placement") && !isLocal(snapshot.context.game.players)) return "waiting";
  if (snapshot.matches({ turn: { aiming: "changeOfTurn" } })) return "changeOfTurn";
  if (snapshot.matches({ turn: "inFlight" }) || snapshot.matches({ turn: "falling" })) return "inFlight";
  return snapshot.matches({ turn: "impact" }) ? "impact" : "aiming";
}

/** While a count is still running, the map from a shot or a salvo ago stands in for it. */
function latestOdds(oddsAt: OddsAt, { shooter, shots, pings }: Moment): Odds | undefined {
  return Array.from(
    { length: MOST_SHIPS + 1 },
    (_, ago) =>
      oddsAt({ shooter, shots: shots - ago, pings }) ??
      oddsAt({ shooter, shots: shots - ago, pings: pings - 1 }),
  ).find(Boolean);
}

/** The only place where secrets are kept from the screen. */
export function matchViewOf(snapshot: MatchSnapshot, oddsAt: OddsAt): MatchView {
  const { context } = snapshot;
  const { id, players, fleets, match } = context.game;
  const seating = seatingOf(players);
  const phase = phaseOf(snapshot);
  const peeking = snapshot.matches({ turn: { aiming: { person: "peeking" } } });
  const hinting = snapshot.matches({ turn: { aiming: { person: "hinting" } } });
  // The engine has moved on by the time of an impact; the view stays with the shot.
  const landing =
    phase === "impact" && match.moves.at(-1)?.kind === "answer" ? match.history.at(-1) : undefined;
  const isWeaponLanding = phase === "impact" && match.moves.findLast(isFiring)?.kind === "launch";
  const canFire = snapshot.matches(match.rules.refereed ? "turn" : { turn: { aiming: "person" } });
  const active = placer(context.game) ?? landing?.by ?? match.turn;

  const mayKnow = (seat: Seat): boolean => {
    if (seating === "watch" || (phase === "over" && fleets[seat].ready)) return true;
    if (seating === "solo") return seat === 0;
    return seat === active && (phase === "placement" || peeking);
  };
  const heatOn = (seat: Seat): Waters["heat"] => {
    const [shooter, chart] = [other(seat), match.charts[other(seat)]];
    const hint = hinting && shooter === active ? oddsAt(momentNow(match, shooter)) : undefined;
    const odds =
      seating === "watch" && phase !== "over" ? latestOdds(oddsAt, momentNow(match, shooter)) : hint;
    // A map that stands in from a shot ago must not glow on water that has been cleared since.
    return odds && { odds, chart: hint ? chart : settleClues(chart, [], match.rules).chart };
  };

  return {
    id,
    seating,
    players,
    rules: match.rules,
    first: match.first,
    phase,
    active,
    shotsDue: shotsDue(match),
    canFire,
    round: landing?.round ?? match.round,
    lastShot: phase !== "over" && hasSunkAll(match, other(active)),
    isLastTurnDenied: isLastTurnDenied(match),
    waters: bySeat((seat) =>
      watersOf(
        match.charts[other(seat)],
        match.soundings[other(seat)],
        fleetRulesOf(match.rules, seat),
        mayKnow(seat) ? fleets[seat].ships : undefined,
        heatOn(seat),
      ),
    ),
    history: match.history,
    called: match.called,
    weaponUses: match.weaponUses,
    launched: isWeaponLanding ? match.weaponUses.at(-1) : match.launched,
    charges: match.charges,
    weapons: weaponsIn(match.rules).map((weapon) => ({
      weapon,
      fault: canFire ? faultInWeapon(match, weapon) : { reason: "outOfTurn" },
    })),
    waiting: phase === "over" ? undefined : context.waiting,
    result: phase === "over" ? match.result : undefined,
    enemy: context.differences.enemy?.(),
    peeking,
    confirmingPeek: snapshot.matches({ turn: { aiming: { person: "confirmingPeek" } } }),
    hinting,
    hinted: context.game.hinted,
    practice: context.game.practice === true,
    paused: context.paused,
    pace: context.pace,
    pauses: pausesIn(context),
  };
}

export const isPlacing = ({ phase }: MatchView): boolean => phase === "placement" || phase === "handOver";

/** The ships that the person who is placing has yet to place. */
export function dockedIn({ phase, waters, active, rules }: MatchView): readonly Ship[] {
  const own = waters[active];
  return phase === "placement" && own.kind === "open" ? unplaced(own.ships, rules).map(shipOf) : [];
}

/** The board that a person at this screen acts on, now or at their next turn. */
export function boardInPlay(match: MatchView): Seat | undefined {
  if (match.seating === "watch" || match.phase === "debrief") return undefined;
  if (isPlacing(match)) return match.active;
  return match.seating === "solo" ? 1 : other(match.active);
}

/** The colour of a seat's waters. Each of two people at one screen has their own, as on their turn. */
export function lookOf({ seating }: Pick<MatchView, "seating">, seat: Seat): "sunlit" | "sonar" | "violet" {
  if (seating === "two") return seat === 0 ? "sonar" : "violet";
  return seat === 0 ? "sunlit" : "sonar";
}

/** The board to show large, on a screen with room for only one. */
export function featuredBoard(match: MatchView): Seat | undefined {
  if (match.peeking) return match.active;
  return match.seating === "two" && match.result ? undefined : boardInPlay(match);
}
