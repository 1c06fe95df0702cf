import { insist, play, startMatch, validate } from "../../engine";
import type { Ledger } from "./friend";
import { type Game, newGame, withFleet } from "./game";

function withRevealedFleet(game: Game, { audit }: Ledger): Game {
  return audit?.kind === "verified" && !game.harbours[1].ready ? withFleet(game, 1, audit.fleet) : game;
}

export function gameFrom(ledger: Ledger): Game {
  const { id, rules, ships, isReady, match } = ledger;
  const players = [{ kind: "person", name: "" }, { kind: "friend" }] as const;
  const empty = newGame({ id, players, seed: 0, seeded: false, hinted: false, memory: [] }, rules);
  const placed: Game = isReady
    ? withFleet(empty, 0, insist(validate(ships, rules.spacing)))
    : { ...empty, harbours: [{ ready: false, ships, shuffles: 0 }, empty.harbours[1]] };
  return withRevealedFleet({ ...placed, match: match ?? placed.match }, ledger);
}

/** Takes in at once whatever needs no animation: the toss, a resignation, the revealed fleet. */
export function catchUp(game: Game, ledger: Ledger): Game {
  const { match } = ledger;
  if (!match) return game;
  const tossed = game.match.first === match.first ? game.match : startMatch(match.rules, match.first);
  return withRevealedFleet(
    { ...game, match: match.moves.at(-1)?.kind === "resign" ? match : tossed },
    ledger,
  );
}

export const isAhead = (ledger: Ledger | undefined, game: Game): boolean =>
  (ledger?.match?.moves.length ?? 0) > game.match.moves.length;

/** Plays the next move that the ledger has proved. */
export function advance(game: Game, ledger: Ledger | undefined): Game {
  const move = ledger?.match?.moves[game.match.moves.length];
  return move ? { ...game, match: insist(play(game.match, move)) } : game;
}
