import { fromCallback } from "xstate";
import type { Fleet, Move, Seat } from "../../engine";
import type { OwnMove, Remote } from "../model";

export type RemoteEvent =
  | { readonly type: "tossed"; readonly first: Seat }
  /** A move that both sides hold: theirs, once it is checked, or ours, once it is saved. */
  | { readonly type: "moveVerified"; readonly move: Move }
  | { readonly type: "revealed"; readonly fleet: Fleet };

/** It is sent this side's moves, and reports each verified event once. */
export const remoteActor = fromCallback<OwnMove, Remote | undefined>(
  ({ input: remote, receive, sendBack }) => {
    if (!remote) return undefined;
    const report: (event: RemoteEvent) => void = sendBack;
    let reported = remote.verified;
    receive(remote.send);
    return remote.listen((verified) => {
      const [before, { match, fleet }] = [reported, verified];
      reported = verified;
      if (fleet && !before.fleet) report({ type: "revealed", fleet });
      if (match && !before.match) report({ type: "tossed", first: match.first });
      for (const move of match?.moves.slice(before.match?.moves.length) ?? [])
        report({ type: "moveVerified", move });
    });
  },
);
