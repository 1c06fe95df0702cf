import { assertEvent, assign, enqueueActions, setup } from "xstate";
import type { Rules } from "../../../engine";
import type { OwnMove } from "../../../match/model";
import { nextSavedAt, type Store } from "../../../platform/storage";
import { DUEL } from "../document";
import type { Code, Contact } from "../inviteCode";
import { type DuelSave, type IceServer, type LinkRequest, MOST_DUELS, type Trouble } from "../model";
import { newSecret } from "../protocol/commitments";
import { type Duel, isOwed, resumeDuel } from "../protocol/duel";
import { gamesToOffer, offerOf, stageOf } from "../protocol/offers";
import { disputedGame, type Greeting, type Session, type Update } from "../protocol/session";
import { type ConnectionEvent, connection } from "./connection";
import type { Dialler } from "./dial";
import type { WallClock } from "./visibility";

export interface LinkPorts {
  readonly store: Store;
  readonly dialler: Dialler;
  readonly clock: WallClock;
}

/** One swap of codes. Its token and rules are those of the invite, whoever made it. */
export interface Swap extends Pick<Code, "token" | "rules"> {
  /** The invite that we are replying to, if we are. */
  readonly invite?: Code;
  /** The reply that was entered, if we are inviting. */
  readonly reply?: Code;
  readonly ours?: Contact;
  readonly greeting?: Greeting;
}

export interface LinkContext {
  readonly ports: LinkPorts;
  readonly iceServers: readonly IceServer[];
  /** The player's own, for a new invite. */
  readonly rules: Rules;
  readonly swap: Swap;
  readonly session: Session;
  readonly trouble: Trouble | undefined;
  readonly canResume: boolean;
}

export type LinkEvent =
  | ConnectionEvent
  | OwnMove
  | Exclude<LinkRequest, { type: "enterCode" }>
  | { readonly type: "enterInvite" | "enterReply"; readonly code: Code; readonly rules: Rules }
  | { readonly type: "enterBadCode"; readonly trouble: Trouble; readonly rules: Rules };

/** The current game; after a reload, the saved ones. */
const resumable = ({ session: { duel }, ports }: LinkContext): readonly Duel[] =>
  duel ? [duel] : gamesToOffer(ports.store.all(DUEL).flatMap((save) => resumeDuel(save) ?? []));

/** A game that was begun and not settled is never dropped to make room. */
function discardOldGames(store: Store): void {
  const others = store.all(DUEL).filter((save) => {
    const duel = resumeDuel(save);
    return !duel || stageOf(duel) !== "begun";
  });
  for (const save of others.slice(MOST_DUELS)) store.remove(DUEL, save);
}

function saveAsNewest(store: Store, save: DuelSave): void {
  store.write(DUEL, { ...save, savedAt: nextSavedAt(store, DUEL) });
}

const disputeIn = ({ swap }: LinkContext, event: LinkEvent): Duel | undefined =>
  event.type === "hello" && swap.greeting ? disputedGame(swap.greeting, event.message) : undefined;

/** The link's guards, actions and time limits. */
export const linkSetup = setup({
  types: { context: {} as LinkContext, events: {} as LinkEvent, input: {} as LinkPorts },
  actors: { connection },
  delays: {
    firstAddress: 15_000,
    // Gathering may never finish by itself, as when a server doesn't answer.
    moreAddresses: ({ context }) => (context.iceServers.length > 0 ? 6000 : 2000),
    replyUnused: 300_000,
    noAnswer: 20_000,
    silence: 4000,
    owedMove: 10_000,
    noRoute: 120_000,
  },
  guards: {
    isGuest: ({ context }) => context.swap.invite !== undefined,
    hasIceServers: ({ context }) => context.iceServers.length > 0,
    hasAddress: ({ event }) => event.type === "gathered" && event.contact.candidates.length > 0,
    isLastAddress: ({ event }) => event.type === "gathered" && event.isComplete,
    isOwnCode: ({ context, event }) =>
      "code" in event && event.code.contact.password === context.swap.ours?.password,
    isForThisSwap: ({ context, event }) => "code" in event && event.code.token === context.swap.token,
    isDisputed: ({ context, event }) => disputeIn(context, event) !== undefined,
    isOwedMove: ({ context: { session } }) => session.duel !== undefined && isOwed(session.duel),
    isGameOver: ({ context }) => context.session.duel?.match?.result !== undefined,
  },
  actions: {
    report: assign((_, trouble: Trouble) => ({ trouble })),
    clearTrouble: assign({ trouble: undefined }),
    useIceServers: assign(({ event }) => {
      assertEvent(event, "useIceServers");
      return { iceServers: event.iceServers };
    }),
    /** Forgets the last swap. Anything but an entered invite leads to an invite of our own. */
    newSwap: assign(({ context, event }) => {
      const rules = "rules" in event ? event.rules : context.rules;
      const swap =
        event.type === "enterInvite"
          ? { token: event.code.token, rules: event.code.rules, invite: event.code }
          : { token: newSecret().slice(0, 8), rules: context.session.duel?.save.rules ?? rules };
      return { rules, swap };
    }),
    /** A guest replies to the same invite again. A host's new token makes replies to the old one stale. */
    repeatSwap: assign({
      swap: ({ context: { swap } }) => {
        const { token, rules, invite } = swap;
        return invite ? { token, rules, invite } : { token: newSecret().slice(0, 8), rules };
      },
    }),
    noteResumable: assign({
      canResume: ({ context }) => resumable(context).some((duel) => stageOf(duel) === "begun"),
    }),
    noteAddresses: assign(({ context, event }) => {
      assertEvent(event, "gathered");
      return { swap: { ...context.swap, ours: event.contact } };
    }),
    acceptReply: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "enterReply");
      enqueue.assign({ swap: { ...context.swap, reply: event.code } });
      enqueue.sendTo("connection", { type: "accept", contact: event.code.contact });
    }),
    sayHello: enqueueActions(({ context, enqueue }) => {
      const { invite, reply, ours, rules } = context.swap;
      const ends = invite ? [invite.contact, ours] : [ours, reply?.contact];
      const info = { name: ends.map((end) => end?.fingerprint).join(), isInviter: !invite, rules };
      const [nonce, duels] = [newSecret(), resumable(context)];
      const offers = duels.map((duel) => offerOf(duel, info));
      enqueue.assign({ swap: { ...context.swap, greeting: { nonce, duels, connection: info } } });
      enqueue.sendTo("connection", { type: "send", message: { type: "hello", nonce, offers } });
    }),
    /** Kept, it would be offered again, and these two could never start another game. */
    discardDisputed: enqueueActions(({ context, event, enqueue }) => {
      const duel = disputeIn(context, event);
      if (duel) enqueue(() => context.ports.store.remove(DUEL, duel.save));
      enqueue.assign({ session: {} });
    }),
    withdrawRematch: assign({
      session: ({ context: { session } }) => (session.duel ? { duel: session.duel } : {}),
    }),
    /** Saves first, so that nothing is sent that a reload could forget. */
    saveAndSend: enqueueActions(({ context: { ports, session }, enqueue }, update: Update | undefined) => {
      if (!update?.session.duel) return;
      const { save } = update.session.duel;
      enqueue.assign({ session: update.session });
      if (save.id !== session.duel?.save.id) enqueue(() => discardOldGames(ports.store));
      enqueue(() => saveAsNewest(ports.store, save));
      for (const message of update.messages) enqueue.sendTo("connection", { type: "send", message });
    }),
  },
});
