import {
  bySeat,
  type Chart,
  type Draft,
  type Exchange,
  type Habit,
  isLastShot,
  marginOf,
  type Odds,
  other,
  type Pair,
  type Result,
  type Rules,
  SEATS,
  type Seat,
  type Square,
  shotsDue,
  wrecks,
} from "../engine";
import type { AppSnapshot } from "./appMachine";
import { placer } from "./game";
import type { MatchSnapshot } from "./matchMachine";
import { pauseIn } from "./matchSetup";
import type { Notice } from "./notice";
import type { Pace, Pause } from "./pace";
import { type Mode, modeOf, type Opponent, type Player } from "./players";
import type { Settings } from "./settings";
import type { Moment, OddsAt } from "./surveyor";

interface Explored {
  readonly shots: Chart;
  /** Water that the rules keep clear around wrecks. */
  readonly clear: readonly Square[];
  /** The odds that the other side could work out, with the shots to leave off the map. */
  readonly heat: { readonly odds: Odds; readonly chart: Chart } | undefined;
}

/** One player's ocean, with the shots fired into it. Hidden waters have no field for a ship afloat. */
export type Waters =
  | (Explored & { readonly kind: "open"; readonly ships: Draft })
  | (Explored & { readonly kind: "hidden"; readonly wrecks: Draft });

export type Phase = "placement" | "handOver" | "aiming" | "inFlight" | "impact" | "over";

export interface MatchView {
  readonly id: string;
  readonly mode: Mode;
  readonly players: Pair<Player>;
  readonly rules: Rules;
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
  /** A shot typed ahead of its turn. */
  readonly waiting: readonly Square[] | undefined;
  readonly result: Result | undefined;
  readonly peeking: boolean;
  readonly paused: boolean;
  readonly pace: Pace;
  /** How long the machine will linger, in milliseconds, so that animations can fit. */
  readonly pauses: Readonly<Record<Pause, number>>;
}

/** All that a front end may know. */
export interface View {
  readonly screen: "title" | "attract" | "match";
  /** On the title and in attract mode, the demo. */
  readonly match: MatchView;
  readonly settings: Settings;
  readonly unfinished: { readonly players: Pair<Player>; readonly round: number } | undefined;
  /** Set while the player is being asked whether to abandon a game for one against this opponent. */
  readonly asked: Opponent | undefined;
  readonly notice: Notice | undefined;
  /** What the Admiral has learned. */
  readonly memory: { readonly games: number; readonly habits: readonly Habit[] };
}

function phaseOf(snapshot: MatchSnapshot): Phase {
  if (snapshot.hasTag("over")) return "over";
  if (snapshot.matches({ placement: "handOver" })) return "handOver";
  if (snapshot.matches({ placement: "arranging" })) return "placement";
  if (snapshot.matches({ turn: "inFlight" })) return "inFlight";
  return snapshot.matches({ turn: "impact" }) ? "impact" : "aiming";
}

/** While a count is still running, the map from a shot or a salvo ago stands in for it. */
function latestOdds(oddsAt: OddsAt, shooter: Seat, shots: number): Odds | undefined {
  return [0, 1, 2, 3, 4, 5].map((ago) => oddsAt({ shooter, shots: shots - ago })).find(Boolean);
}

/** The odds that the view would show if it had them. */
export function momentsWanted(
  app: AppSnapshot,
  { context: { game } }: MatchSnapshot,
  heatMaps: boolean,
): readonly Moment[] {
  const { charts, result } = game.match;
  const isOnShow = heatMaps && modeOf(game.players) === "watch" && screenOf(app) !== "title" && !result;
  return isOnShow ? SEATS.map((shooter) => ({ shooter, shots: charts[shooter].length })) : [];
}

/** The only place where secrets are left out. */
function matchViewOf(snapshot: MatchSnapshot, oddsAt: OddsAt): MatchView {
  const { context } = snapshot;
  const { id, players, harbours, match } = context.game;
  const mode = modeOf(players);
  const phase = phaseOf(snapshot);
  const peeking = snapshot.matches({ turn: { aiming: { person: "peeking" } } });
  // The engine has moved on by the time of an impact; the view stays with the shot.
  const landing = phase === "impact" ? match.history.at(-1) : undefined;
  const active = placer(context.game) ?? landing?.by ?? match.turn;

  const mayKnow = (seat: Seat): boolean => {
    if (phase === "over" || mode === "watch") return true;
    if (mode === "solo") return seat === 0;
    return seat === active && (phase === "placement" || peeking);
  };
  const watersOf = (seat: Seat): Waters => {
    const shots = match.charts[other(seat)];
    const sunk = wrecks(shots, match.rules.spacing);
    const clear = marginOf(sunk, match.rules.spacing);
    const odds =
      mode === "watch" && phase !== "over" ? latestOdds(oddsAt, other(seat), shots.length) : undefined;
    const heat = odds && { odds, chart: shots };
    return mayKnow(seat)
      ? { kind: "open", shots, clear, heat, ships: harbours[seat].ships }
      : { kind: "hidden", shots, clear, heat, wrecks: sunk };
  };

  return {
    id,
    mode,
    players,
    rules: match.rules,
    phase,
    active,
    shotsDue: shotsDue(match),
    canFire: snapshot.matches({ turn: { aiming: "person" } }),
    round: landing?.round ?? match.round,
    lastShot: isLastShot(match) && active === match.turn,
    waters: bySeat(watersOf),
    history: match.history,
    called: match.called,
    waiting: phase === "over" ? undefined : context.waiting,
    result: phase === "over" ? match.result : undefined,
    peeking,
    paused: context.paused,
    pace: context.pace,
    pauses: {
      flight: pauseIn(context, "flight"),
      impact: pauseIn(context, "impact"),
      sinking: pauseIn(context, "sinking"),
    },
  };
}

function screenOf(app: AppSnapshot): View["screen"] {
  if (app.matches("match")) return "match";
  return app.matches({ lobby: { screen: "attract" } }) ? "attract" : "title";
}

export function viewOf(app: AppSnapshot, match: MatchSnapshot, oddsAt: OddsAt): View {
  const { settings, unfinished, asked, notices, memory, habits } = app.context;
  return {
    screen: screenOf(app),
    match: matchViewOf(match, screenOf(app) === "title" ? () => undefined : oddsAt),
    settings,
    unfinished: unfinished && { players: unfinished.players, round: unfinished.match.round },
    asked,
    notice: notices[0],
    memory: { games: memory.length, habits },
  };
}
