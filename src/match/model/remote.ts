import { type Draft, type Fleet, insist, type Match, type Move, play } from "../../engine";
import type { Channel } from "../../platform/channel";
import type { Game } from "./game";

/** What the player has just done in the game with this id. */
export type OwnMove = { readonly type: "ownMove"; readonly id: string } & (
  | { readonly ships: Draft; readonly ready: boolean }
  | { readonly move: Move }
);

/** Before the battle a command changes the fleet; during it, each command is one move. */
export function ownMoveIn({ id, fleets: [{ ships, ready }], match }: Game): OwnMove {
  const move = match.moves.at(-1);
  return { type: "ownMove", id, ...(move ? { move } : { ships, ready }) };
}

/** What both devices hold. It may run ahead of the machine, which takes time over each shot. */
export interface Verified {
  /** From the coin toss on. */
  readonly match: Match | undefined;
  /** The other side's, once it has been revealed and found true. */
  readonly fleet: Fleet | undefined;
}

/** An opponent on another device. On each side, the person is seat 0. */
export interface Remote {
  /** As the game opens. */
  readonly verified: Verified;
  readonly send: (move: OwnMove) => void;
  readonly listen: Channel<Verified>["listen"];
}

export const isAhead = (verified: Match | undefined, game: Game): boolean =>
  (verified?.moves.length ?? 0) > game.match.moves.length;

/** Plays the next of the verified moves. */
export function advance(game: Game, verified: Match | undefined): Game {
  const move = verified?.moves[game.match.moves.length];
  return move ? { ...game, match: insist(play(game.match, move)) } : game;
}
