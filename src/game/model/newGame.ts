import { branch, bySeat, CLASSIC, other, type Pair, type Rules, rulesIn } from "../../engine";
import { pairing } from "./demo";
import { type Game, newGame, type Setup } from "./game";
import { type BotName, botFaced, botPlayer, type Player } from "./players";
import type { Ports } from "./ports";
import type { Profile } from "../records/profile";

/** What a new game is made from. */
export interface Dealer {
  readonly ports: Ports;
  readonly settings: Rules;
  /** Fixes all chance, if given. */
  readonly seed: number | undefined;
  readonly profile: Profile;
}

function setupFor(
  { ports: { entropy }, profile: { memory }, seed: chosen }: Dealer,
  players: Pair<Player>,
  seed: number,
): Setup {
  const id = `${entropy().toString(36)}-${entropy().toString(36)}`;

  return {
    id,
    seed,
    seeded: chosen !== undefined,
    hinted: false,
    players,
    memory: botFaced(players) === "admiral" ? memory : [],
  };
}

export const botPair = (bots: Pair<BotName>): Pair<Player> => bySeat((seat) => botPlayer(bots[seat]));

export function deal(dealer: Dealer, players: Pair<Player>): Game {
  return newGame(setupFor(dealer, players, dealer.seed ?? dealer.ports.entropy()), rulesIn(dealer.settings));
}

export function dealRematch(dealer: Dealer, { seed, seeded, players, match }: Game): Game {
  return newGame(
    { ...setupFor(dealer, players, branch(seed, "rematch")), seeded },
    match.rules,
    other(match.first),
  );
}

export function dealDemo(dealer: Dealer, seed: number, count: number): Game {
  return newGame(setupFor(dealer, botPair(pairing(seed, count)), branch(seed, "demo", count)), CLASSIC);
}
