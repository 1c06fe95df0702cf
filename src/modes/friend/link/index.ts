import { createActor, type SnapshotFrom } from "xstate";
import type { OwnMove } from "../../../match/model";
import { createChannel } from "../../../platform/channel";
import type { Store } from "../../../platform/storage";
import { readCode, writeCode } from "../inviteCode";
import type { FriendNews, FriendPort, Link, LinkRequest } from "../model";
import { verifiedMatchOf } from "../protocol/duel";
import { type Dialler, dial } from "./dial";
import { linkMachine } from "./linkMachine";
import type { LinkEvent } from "./linkSetup";
import { browserPage, type Page, visibleClock } from "./visibility";

type LinkSnapshot = SnapshotFrom<typeof linkMachine>;

function eventFor(request: LinkRequest | OwnMove): LinkEvent {
  if (request.type !== "enterCode") return request;
  const { text, rules } = request;
  const read = readCode(text);
  if (!read.ok) return { type: "enterBadCode", trouble: read.refusal, rules };
  return { type: read.value.kind === "invite" ? "enterInvite" : "enterReply", code: read.value, rules };
}

function linkIn(snapshot: LinkSnapshot): Link {
  const { swap, iceServers } = snapshot.context;
  const { token, rules, invite, ours } = swap;
  if (snapshot.matches({ open: { playing: "up" } })) return { step: "up" };
  if (snapshot.matches({ open: { playing: "silent" } })) return { step: "silent" };
  if (snapshot.matches("down")) return { step: "down" };
  if (snapshot.matches("stuck")) return { step: "stuck" };
  if (!ours || snapshot.matches({ open: { swapping: "gathering" } })) return { step: "gathering" };
  if (swap.reply || swap.greeting) return { step: "connecting" };
  const details = { token, rules, usesIceServers: iceServers.length > 0, contact: ours };
  const code = writeCode({ kind: invite ? "reply" : "invite", ...details });
  return invite
    ? { step: "replying", code, rules, wantsIceServers: invite.usesIceServers }
    : { step: "inviting", code, rules };
}

function newsIn(snapshot: LinkSnapshot): FriendNews {
  const { session, trouble, canResume, iceServers } = snapshot.context;
  const verified = session.duel && verifiedMatchOf(session.duel);
  return { link: linkIn(snapshot), trouble, canResume, iceServers, verified, rematch: session.rematch };
}

/** Every ping makes a new snapshot, and must not redraw the game. */
const isSameNews = (a: LinkSnapshot, b: LinkSnapshot): boolean =>
  a.context === b.context && linkIn(a).step === linkIn(b).step;

/** Makes connections from codes that the players carry, and plays over them. */
export function createFriendPort(
  store: Store,
  dialler: Dialler = dial,
  page: Page = browserPage,
): FriendPort {
  const input = { store, dialler, clock: page.clock };
  const link = createActor(linkMachine, { input, clock: visibleClock(page) }).start();
  const { tell, listen } = createChannel<FriendNews>();
  link
    .select((snapshot) => snapshot, isSameNews)
    .subscribe((snapshot) => snapshot.matches("idle") || tell(newsIn(snapshot)));

  return { listen, send: (request) => link.send(eventFor(request)) };
}
