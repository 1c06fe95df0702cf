import { fromCallback } from "xstate";
import type { Match, Move, Seat } from "../../engine";
import type { Audit, FriendNews, FriendPort, Game, LinkRequest, OwnMove } from "../model";

export type LinkChanged = { readonly type: "linkChanged"; readonly news: FriendNews };

/** The app's end of the link: invites, codes and hanging up go out, and the link's state comes back. */
export const link = fromCallback<LinkRequest, FriendPort | undefined>(
  ({ input: port, receive, sendBack }) => {
    receive((request) => port?.send(request));
    return port?.listen((news) => sendBack({ type: "linkChanged", news } satisfies LinkChanged));
  },
);

export type FriendEvent =
  | { readonly type: "tossed"; readonly first: Seat }
  /** A move that both sides hold: the friend's, once it is checked, or ours, once it is saved. */
  | { readonly type: "moveVerified"; readonly move: Move }
  | { readonly type: "audited"; readonly audit: Audit };

interface FriendInput {
  readonly port: FriendPort | undefined;
  readonly game: Game;
  readonly verified: Match | undefined;
}

/** The opponent in one network game. It is sent this side's moves, and reports each verified event once. */
export const friend = fromCallback<OwnMove, FriendInput>(({ input, receive, sendBack }) => {
  const { port, game } = input;
  const report: (event: FriendEvent) => void = sendBack;
  let reported = { match: input.verified, audit: game.audit };

  receive((move) => port?.send(move));
  return port?.listen(({ verified }) => {
    if (verified?.id !== game.id) return;
    const [before, { match, audit }] = [reported, verified];
    reported = verified;
    // The audit goes first, so that a forfeit is never shown without its cause.
    if (audit && !before.audit) report({ type: "audited", audit });
    if (match && !before.match) report({ type: "tossed", first: match.first });
    for (const move of match?.moves.slice(before.match?.moves.length) ?? [])
      report({ type: "moveVerified", move });
  });
});
