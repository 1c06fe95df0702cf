import type { Audit, FriendView, MatchView } from "../game";
import { t } from "./catalogue";

export function auditText(audit: Audit): string {
  if (audit.kind !== "lie") return t.friend.verified;
  const { lie } = audit;
  return "square" in lie ? t.friend.lieAt[lie.kind](lie.square) : t.friend.lie[lie.kind];
}

/** What there is to say about the friend during or after a game, if anything. */
export function friendText({ link, rematch }: FriendView, { result, audit }: MatchView): string | undefined {
  if (result && !audit && link.step !== "silent")
    return link.step === "up" ? t.friend.checking : t.friend.unverified;
  if (link.step === "silent") return t.friend.silent;
  if (rematch === 0) return t.friend.rematchOffered;
  if (rematch === 1) return t.friend.rematchWanted;
  return audit && (link.step === "up" ? auditText(audit) : `${auditText(audit)} ${t.friend.left}`);
}
