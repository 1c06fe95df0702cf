import {
  branch,
  fleetRulesOf,
  memoryOf,
  other,
  type Pair,
  type Rules,
  type Variant,
  validate,
} from "../engine";
import { MEMORY } from "./documents/memory";
import {
  botFaced,
  type Game,
  type Host,
  newGame,
  type Player,
  playersAgainst,
  type Setup,
  seatingOf,
  seriesAfter,
  withFleet,
} from "./model";

function setupFor(
  { entropy, store, seed: chosen }: Host,
  players: Pair<Player>,
  seed: number,
  variant: Variant,
): Setup {
  return {
    id: `${entropy().toString(36)}-${entropy().toString(36)}`,
    seed,
    seeded: chosen !== undefined,
    hinted: false,
    players,
    memory: botFaced(players) === "admiral" ? memoryOf(store.read(MEMORY), variant) : [],
  };
}

export const newGameFor = (
  host: Host,
  players: Pair<Player>,
  rules: Rules,
  seed = host.seed ?? host.entropy(),
): Game => newGame(setupFor(host, players, seed, rules), rules);

/** The `next` game, with the first player ready and their ships where they lay in the `last`. */
export function withFleetOf(last: Game, next: Game): Game {
  const kept = validate(last.fleets[0].ships, fleetRulesOf(next.match.rules, 0));
  return kept.ok ? withFleet(next, 0, kept.value) : next;
}

/** The other side goes first. Two people take the names that are set now. */
export function newRematch(host: Host, game: Game): Game {
  const { seed, seeded, match } = game;
  const players =
    seatingOf(game.players) === "two" ? playersAgainst("two", host.settings().names) : game.players;
  return newGame(
    { ...setupFor(host, players, branch(seed, "rematch"), match.rules), seeded, series: seriesAfter(game) },
    match.rules,
    other(match.first),
  );
}
