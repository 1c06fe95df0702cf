import { insist, type Match, play, validate } from "../../engine";
import type { Audit, VerifiedMatch } from "./friend";
import { type Game, newGame, withFleet } from "./game";

export function withAudit(game: Game, audit: Audit | undefined): Game {
  return { ...(audit?.kind === "verified" ? withFleet(game, 1, audit.fleet) : game), audit };
}

export function gameFrom({ id, rules, ships, isReady, match, audit, series }: VerifiedMatch): Game {
  const players = [{ kind: "person", name: "" }, { kind: "friend" }] as const;
  const empty = newGame({ id, players, seed: 0, seeded: false, hinted: false, memory: [], series }, rules);
  const placed: Game = isReady
    ? withFleet(empty, 0, insist(validate(ships, rules)))
    : { ...empty, fleets: [{ ready: false, ships, shuffles: 0 }, empty.fleets[1]] };
  return withAudit({ ...placed, match: match ?? placed.match }, audit);
}

export const isAhead = (verified: Match | undefined, game: Game): boolean =>
  (verified?.moves.length ?? 0) > game.match.moves.length;

/** Plays the next of the verified moves. */
export function advance(game: Game, verified: Match | undefined): Game {
  const move = verified?.moves[game.match.moves.length];
  return move ? { ...game, match: insist(play(game.match, move)) } : game;
}
