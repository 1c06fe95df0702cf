import { insist, play, startMatch, validate } from "../../engine";
import type { VerifiedMatch } from "./friend";
import { type Game, newGame, withFleet } from "./game";

function withRevealedFleet(game: Game, { audit }: VerifiedMatch): Game {
  return audit?.kind === "verified" && !game.fleets[1].ready ? withFleet(game, 1, audit.fleet) : game;
}

export function gameFrom(verified: VerifiedMatch): Game {
  const { id, rules, ships, isReady, match } = verified;
  const players = [{ kind: "person", name: "" }, { kind: "friend" }] as const;
  const empty = newGame({ id, players, seed: 0, seeded: false, hinted: false, memory: [] }, rules);
  const placed: Game = isReady
    ? withFleet(empty, 0, insist(validate(ships, rules.spacing)))
    : { ...empty, fleets: [{ ready: false, ships, shuffles: 0 }, empty.fleets[1]] };
  return withRevealedFleet({ ...placed, match: match ?? placed.match }, verified);
}

/** Takes in at once whatever needs no animation: the toss, a resignation, the revealed fleet. */
export function catchUp(game: Game, verified: VerifiedMatch): Game {
  const { match } = verified;
  if (!match) return game;
  const tossed = game.match.first === match.first ? game.match : startMatch(match.rules, match.first);
  return withRevealedFleet(
    { ...game, match: match.moves.at(-1)?.kind === "resign" ? match : tossed },
    verified,
  );
}

export const isAhead = (verified: VerifiedMatch | undefined, game: Game): boolean =>
  (verified?.match?.moves.length ?? 0) > game.match.moves.length;

/** Plays the next move that the verified match has proved. */
export function advance(game: Game, verified: VerifiedMatch | undefined): Game {
  const move = verified?.match?.moves[game.match.moves.length];
  return move ? { ...game, match: insist(play(game.match, move)) } : game;
}
