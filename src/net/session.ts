import { other, type Rules, type Seat } from "../engine";
import type { Clock, FriendNews, Game, StorePort, Trouble } from "../game";
import { type Channel, openChannel, type Wire } from "./channel";
import { commitTo, hash, newSecret } from "./commitments";
import {
  agreesWith,
  type Duel,
  deedsBy,
  ledgerOf,
  offerOf,
  openDuel,
  record,
  resumeDuel,
  withDutiesDone,
} from "./duel";
import { type Deed, MAX_OFFERS, type Message, type Offer, readDeed } from "./messages";

export interface SessionNews extends Pick<FriendNews, "ledger" | "rematch"> {
  readonly step: "connecting" | "up" | "silent" | "down";
  readonly trouble?: Trouble | undefined;
}

/** The games between two peers, across however many connections it takes. */
export interface Session {
  /** The inviter's rules hold, unless the two find a game to resume. */
  readonly connect: (wire: Wire, isInviter: boolean, rules: Rules) => void;
  readonly follow: (game: Game) => void;
  readonly askRematch: () => void;
  readonly disconnect: () => void;
  readonly canResume: () => boolean;
}

type Hello = Extract<Message, { type: "hello" }>;

const isSameGame = (a: Offer, b: Offer): boolean =>
  a.id === b.id && a.isHost !== b.isHost && !(a.isSettled && b.isSettled);

export function createSession(
  store: Pick<StorePort, "duels" | "saveDuel">,
  clock: Clock,
  tell: (news: SessionNews) => void,
): Session {
  let duel: Duel | undefined;
  let channel: Channel | undefined;
  let step: SessionNews["step"] = "down";
  let rematch: Seat | undefined;
  /** How many of our deeds the other side has, or will have once this connection delivers them. */
  let delivered = Infinity;

  const report = (trouble?: Trouble): void =>
    tell({ step, trouble, rematch, ledger: duel && ledgerOf(duel) });

  /** Does whatever is now owed, saves, and only then sends. */
  function settle(changed: Duel): void {
    const next = withDutiesDone(changed);
    duel = next;
    store.saveDuel({ ...next.save, savedAt: Date.now() });
    const said = deedsBy(next, 0);
    for (; delivered < said.length; delivered++) {
      const deed = readDeed(said[delivered] ?? "");
      if (deed) channel?.send({ type: "deed", id: next.save.id, number: delivered, deed });
    }
    report();
  }

  function act(from: Seat, deed: Deed): void {
    const next = duel && record(duel, from, deed);
    if (next) settle(next);
  }

  function begin(id: string, isHost: boolean, rules: Rules, first?: Seat): void {
    [delivered, rematch] = [0, undefined];
    settle(
      openDuel({ id: id.slice(0, 16), isHost, rules, first, secret: newSecret(), ships: {}, savedAt: 0 }),
    );
  }

  function agreeRematch(from: Seat): void {
    if (!duel?.match || !duel.audit || rematch === from) return;
    const { id, isHost, rules } = duel.save;
    if (from === 0) channel?.send({ type: "rematch", id });
    if (rematch === other(from)) begin(hash("rematch", id), isHost, rules, other(duel.match.first));
    else {
      rematch = from;
      report();
    }
  }

  function disconnect(): void {
    channel?.close();
    [channel, step, rematch, delivered] = [undefined, "down", undefined, Infinity];
  }

  function end(trouble: Trouble): void {
    disconnect();
    report(trouble);
  }

  /** The game in hand; after a reload, the saved ones. */
  const resumable = (): readonly Duel[] =>
    duel
      ? [duel]
      : store
          .duels()
          .slice(0, MAX_OFFERS)
          .flatMap((save) => resumeDuel(save) ?? []);

  function connect(wire: Wire, isInviter: boolean, rules: Rules): void {
    disconnect();
    const duels = resumable();
    const ours: Hello = { type: "hello", nonce: newSecret(), offers: duels.map(offerOf) };

    // Both sides go through the two lists in the same order, and so choose the same game.
    function greet(theirs: Hello): void {
      const [inviter, guest] = isInviter ? [ours, theirs] : [theirs, ours];
      const [pair] = inviter.offers.flatMap((a) =>
        guest.offers.filter((b) => isSameGame(a, b)).map((b) => (isInviter ? [a, b] : [b, a])),
      );
      const [own, heard] = pair ?? [];
      const resumed = own && duels[ours.offers.indexOf(own)];
      step = "up";
      if (!resumed || !heard) begin(hash(inviter.nonce, guest.nonce), isInviter, rules);
      else if (!agreesWith(resumed, heard)) end("disagreement");
      else {
        delivered = heard.heard;
        settle(resumed);
      }
    }

    function onMessage(message: Message): void {
      if (step === "connecting" && message.type === "hello") greet(message);
      if (step !== "up" || !duel || !("id" in message) || message.id !== duel.save.id) return;
      if (message.type === "rematch") agreeRematch(1);
      else if (message.number === deedsBy(duel, 1).length) act(1, message.deed);
    }

    function onSilence(isSilent: boolean): void {
      if (step === "connecting") end("dropped");
      else {
        step = isSilent ? "silent" : "up";
        report();
      }
    }

    step = "connecting";
    channel = openChannel(wire, clock, { onMessage, onSilence, onEnd: end });
    channel.send(ours);
  }

  return {
    connect,
    disconnect,
    askRematch: () => (step === "up" ? agreeRematch(0) : undefined),
    canResume: () => resumable().some(({ audit }) => !audit),
    follow({ id, harbours: [{ ships, ready }], match: { moves } }) {
      if (!duel || id !== ledgerOf(duel).id) return;
      if (!duel.commitments[0] && ships !== duel.save.ships)
        settle({ ...duel, save: { ...duel.save, ships } });
      if (!duel.commitments[0] && ready) act(0, commitTo(duel.save, ships, duel.save.secret));
      const last = moves.at(-1);
      if (!duel.match || duel.match.result) return;
      if (last?.kind === "resign") act(0, { kind: "resign" });
      else if (last?.kind === "call" && moves.length > duel.match.moves.length)
        act(0, { kind: "call", squares: [...last.squares] });
    },
  };
}
