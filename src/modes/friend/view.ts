import { CLASSIC } from "../../engine";
import { houseRuleNames } from "../../match/text";
import type { ModeView } from "../../match/view";
import { type ModeCode, viewOfMode } from "../mode";
import { friendMachine } from "./machine";
import type { Audit, LinkState } from "./model";
import { t } from "./words";

/** It lacks the verified match, which holds answers whose shells are still in the air. */
export interface FriendView extends ModeView, LinkState {
  /** What came of checking the friend's play, once the game is over. */
  readonly audit: Audit | undefined;
}

export const friendIn = viewOfMode<FriendView>("friend");

export function auditText(audit: Audit): string {
  if (audit.kind !== "lie") return t.friend.verified;
  const { lie } = audit;
  if (lie.kind === "falseEcho") return t.friend.falseEcho(lie.square, lie.said, lie.truth);
  return "square" in lie ? t.friend.lieAt[lie.kind](lie.square) : t.friend.lie[lie.kind];
}

/** What there is to say about the friend during or after a game, if anything. */
function friendText(
  { link, rematch }: LinkState,
  isOver: boolean,
  audit: Audit | undefined,
): string | undefined {
  if (isOver && !audit && link.step !== "silent")
    return link.step === "up" ? t.friend.checking : t.friend.unverified;
  if (link.step === "silent") return t.friend.silent;
  if (rematch === 0) return t.friend.rematchOffered;
  if (rematch === 1) return t.friend.rematchWanted;
  return audit && (link.step === "up" ? auditText(audit) : `${auditText(audit)} ${t.friend.left}`);
}

export const code: ModeCode<typeof friendMachine> = {
  machine: friendMachine,
  view({ context: { news } }, game): FriendView {
    const { verified, ...state } = news;
    const isOver = game?.match.result !== undefined;
    const audit = isOver ? verified?.audit : undefined;
    const house = houseRuleNames(verified?.rules ?? CLASSIC);
    return {
      ...state,
      audit,
      address: "play=friend",
      isOverTitle: true,
      overline: { placing: house.length > 1 ? house : [t.friend.againstFriend, ...house] },
      news: friendText(state, isOver, audit),
      lastLogLine: audit && auditText(audit),
      notNow(command) {
        if (isOver && command === "debrief") return t.friend.noTrueFleet;
        if (!isOver || command !== "rematch") return undefined;
        return state.link.step === "up" ? t.friend.stillChecking : t.friend.friendLeft;
      },
    };
  },
};
