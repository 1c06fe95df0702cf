import {
  branch,
  bySeat,
  CLASSIC,
  memoryOf,
  other,
  type Pair,
  type Rules,
  rulesIn,
  type Variant,
  withArmsRule,
} from "../../engine";
import { pairing } from "./demo";
import { type Game, newGame, type Setup } from "./game";
import { type BotName, botFaced, botPlayer, type Player } from "./players";
import type { Ports } from "./ports";
import type { Profile } from "./records";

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

export const botPair = (bots: Pair<BotName>): Pair<Player> => bySeat((seat) => botPlayer(bots[seat]));

export function newGameFor(source: GameSource, players: Pair<Player>, change: Partial<Rules> = {}): Game {
  const rules = rulesIn({ ...source.settings, ...withArmsRule(change, source.settings) });
  return newGame(setupFor(source, players, source.seed ?? source.ports.entropy(), rules), rules);
}

export function newRematch(source: GameSource, { seed, seeded, players, match }: Game): Game {
  return newGame(
    { ...setupFor(source, players, branch(seed, "rematch"), match.rules), seeded },
    match.rules,
    other(match.first),
  );
}

export function newDemo(source: GameSource, seed: number, count: number): Game {
  return newGame(
    setupFor(source, botPair(pairing(seed, count)), branch(seed, "demo", count), CLASSIC),
    CLASSIC,
  );
}
