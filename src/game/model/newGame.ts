import {
  branch,
  bySeat,
  CLASSIC,
  fleetRulesOf,
  type Memory,
  memoryOf,
  other,
  type Pair,
  type Rules,
  rulesIn,
  type Variant,
  validate,
  withArmsRule,
} from "../../engine";
import type { Campaign } from "./campaign";
import type { Command } from "./command";
import { demoBilling } from "./demo";
import { type Game, newGame, type Setup, withFleet } from "./game";
import type { Mission } from "./mission";
import { missionOf } from "./missions";
import { type BotName, botFaced, botPlayer, type Player, playersAgainst } from "./players";
import type { Ports } from "./ports";
import type { Profile } from "./records";
import { scaledMemory } from "./scaledMemory";
import { seriesAfter } from "./series";

/** What a new game is made from. */
export interface GameSource {
  readonly ports: Ports;
  readonly settings: Rules;
  /** Fixes all chance, if given. */
  readonly seed: number | undefined;
  readonly profile: Profile;
}

function setupFor(
  { ports: { entropy }, profile: { memory }, seed: chosen }: GameSource,
  players: Pair<Player>,
  seed: number,
  variant: Variant,
): Setup {
  const id = `${entropy().toString(36)}-${entropy().toString(36)}`;

  return {
    id,
    seed,
    seeded: chosen !== undefined,
    hinted: false,
    players,
    memory: botFaced(players) === "admiral" ? memoryOf(memory, variant) : [],
  };
}

export const botPair = (bots: Pair<BotName>, guests?: Pair<string | undefined>): Pair<Player> =>
  bySeat((seat) => botPlayer(bots[seat], guests?.[seat]));

export function newGameFor(source: GameSource, players: Pair<Player>, change: Partial<Rules> = {}): Game {
  const rules = rulesIn({ ...source.settings, ...withArmsRule(change, source.settings) });
  return newGame(setupFor(source, players, source.seed ?? source.ports.entropy(), rules), rules);
}

/** A mission's enemy remembers nothing, unless it has studied the other missions. */
export function missionMemory({ number, rules, enemy }: Mission, campaign: Campaign): Memory {
  const others = enemy.studies ? campaign.filter((record) => record.number !== number) : [];
  return scaledMemory(
    others.map(({ sighting }) => sighting),
    fleetRulesOf(rules, 0),
  );
}

export function newMission(
  source: GameSource,
  mission: Mission,
  seed = source.seed ?? source.ports.entropy(),
): Game {
  const { rules, enemy } = mission;
  const setup = setupFor(source, playersAgainst(enemy.bot, ["", ""]), seed, rules);
  return newGame({ ...setup, memory: missionMemory(mission, source.profile.campaign) }, rules);
}

/** The `next` game, with the first player ready and their ships where they lay in the `last`. */
export function withFleetOf(last: Game, next: Game): Game {
  const kept = validate(last.fleets[0].ships, fleetRulesOf(next.match.rules, 0));
  return kept.ok ? withFleet(next, 0, kept.value) : next;
}

/** A mission is retried with the player's fleet where it was. Otherwise the other side goes first. */
export function newRematch(source: GameSource, game: Game): Game {
  const { seed, seeded, players, match } = game;
  const mission = missionOf(match.rules);
  if (mission) {
    return withFleetOf(game, { ...newMission(source, mission, branch(seed, "rematch")), seeded });
  }
  return newGame(
    { ...setupFor(source, players, branch(seed, "rematch"), match.rules), seeded, series: seriesAfter(game) },
    match.rules,
    other(match.first),
  );
}

/** Whether this game is of the kind that the command starts. */
export function isStartedBy(command: Command, { players, match: { rules } }: Game): boolean {
  if (command.type === "mission") return rules.mission?.number === command.number;
  return command.type === "play" && !rules.mission && (botFaced(players) ?? "two") === command.opponent;
}

/** One of the games that the attract loop's `count`th battle is chosen from. */
export function newDemo(source: GameSource, seed: number, count: number, attempt: number): Game {
  const { bots, rules } = demoBilling(count);
  return newGame(setupFor(source, botPair(bots), branch(seed, "demo", count, attempt), rules), rules);
}

/** Stands in for a game where there is none to show. It is never played, and Cadets cost nothing to set up. */
export const newIdleGame = (source: GameSource): Game =>
  newGame(setupFor(source, botPair(["cadet", "cadet"]), 0, CLASSIC), CLASSIC);
