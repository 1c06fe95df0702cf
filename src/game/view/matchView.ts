import {
  bySeat,
  type Chart,
  type Draft,
  type Exchange,
  type FleetRules,
  faultInWeapon,
  fleetRulesOf,
  isLastShot,
  MOST_SHIPS,
  type MoveRefusal,
  marginOf,
  type Odds,
  other,
  type Pair,
  type Result,
  type Rules,
  type Seat,
  type Sounding,
  type Square,
  shotsDue,
  type Weapon,
  type WeaponUse,
  weaponsIn,
  wrecks,
} from "../../engine";
import type { MatchSnapshot } from "../machines/matchMachine";
import { pauseIn } from "../machines/matchSetup";
import type { Audit, OddsAt } from "../model";
import {
  type Mode,
  type Moment,
  modeOf,
  momentNow,
  type Pace,
  type Pause,
  type Player,
  pauseAt,
  placer,
} from "../model";

interface Explored {
  /** The board, and the fleet that is hidden on it. */
  readonly rules: FleetRules;
  readonly shots: Chart;
  readonly soundings: readonly Sounding[];
  /** Water that the rules keep clear around wrecks. */
  readonly clear: readonly Square[];
  /** The odds that the other side could work out, with the shots to leave off the map. */
  readonly heat: { readonly odds: Odds; readonly chart: Chart } | undefined;
}

/** One player's ocean, with the shots fired into it. Hidden waters have no field for a ship afloat. */
export type Waters =
  | (Explored & { readonly kind: "open"; readonly ships: Draft })
  | (Explored & { readonly kind: "hidden"; readonly wrecks: Draft });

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
  readonly mode: Mode;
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
  readonly lastShot: boolean;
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
  /** What came of checking a friend's play. */
  readonly audit: Audit | undefined;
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
  if (snapshot.matches("placement") && (snapshot.context.port || snapshot.context.game.challenge))
    return "waiting";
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

/** Pinning a wreck down takes a search, and most views have the same charts as the last. */
const knownWrecks = new WeakMap<Chart, Draft>();

export function watersOf(
  shots: Chart,
  soundings: readonly Sounding[],
  rules: FleetRules,
  ships: Draft | undefined,
  heat: Waters["heat"],
): Waters {
  const sunk = knownWrecks.get(shots) ?? wrecks(shots, rules);
  knownWrecks.set(shots, sunk);
  const explored = { rules, shots, soundings, clear: marginOf(sunk, rules), heat };
  return ships ? { ...explored, kind: "open", ships } : { ...explored, kind: "hidden", wrecks: sunk };
}

/** The only place where secrets are kept from the screen. */
export function matchViewOf(snapshot: MatchSnapshot, oddsAt: OddsAt): MatchView {
  const { context } = snapshot;
  const { id, players, fleets, match } = context.game;
  const mode = modeOf(players);
  const phase = phaseOf(snapshot);
  const peeking = snapshot.matches({ turn: { aiming: { person: "peeking" } } });
  const hinting = snapshot.matches({ turn: { aiming: { person: "hinting" } } });
  // The engine has moved on by the time of an impact; the view stays with the shot.
  const landing =
    phase === "impact" && match.moves.at(-1)?.kind === "answer" ? match.history.at(-1) : undefined;
  const isWeaponLanding =
    phase === "impact" &&
    match.moves.findLast(({ kind }) => kind === "call" || kind === "launch")?.kind === "launch";
  const canFire = snapshot.matches({ turn: { aiming: "person" } });
  const active = placer(context.game) ?? landing?.by ?? match.turn;

  const mayKnow = (seat: Seat): boolean => {
    if (mode === "watch" || (phase === "over" && fleets[seat].ready)) return true;
    if (mode === "solo") return seat === 0;
    return seat === active && (phase === "placement" || peeking);
  };
  const heatOn = (seat: Seat): Waters["heat"] => {
    const [shooter, chart] = [other(seat), match.charts[other(seat)]];
    const hint = hinting && shooter === active ? oddsAt(momentNow(match, shooter)) : undefined;
    const odds = mode === "watch" && phase !== "over" ? latestOdds(oddsAt, momentNow(match, shooter)) : hint;
    return odds && { odds, chart };
  };

  return {
    id,

    mode,
    players,
    rules: match.rules,
    first: match.first,
    phase,
    active,
    shotsDue: shotsDue(match),
    canFire,
    round: landing?.round ?? match.round,
    lastShot: isLastShot(match) && active === match.turn,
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
    audit: phase === "over" ? context.game.audit : undefined,
    peeking,
    confirmingPeek: snapshot.matches({ turn: { aiming: { person: "confirmingPeek" } } }),
    hinting,
    hinted: context.game.hinted,
    practice: context.game.practice === true,
    paused: context.paused,
    pace: context.pace,
    pauses: {
      flight: pauseIn(context, "flight"),
      impact: pauseIn(context, "impact"),
      sinking: pauseIn(context, "sinking"),
      changeOfTurn: pauseAt(context.pace, "changeOfTurn"),
    },
  };
}
