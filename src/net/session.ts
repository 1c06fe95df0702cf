import { other, type Rules, type Seat } from "../engine";
import type { Clock, FriendNews, Game, StorePort, Trouble } from "../game";
import { commitTo, hash, newSecret } from "./commitments";
import { type Connection, openConnection, type Wire } from "./connection";
import { type Duel, deedsBy, isOwed, ledgerOf, openDuel, record, resumeDuel, withDutiesDone } from "./duel";
import { type Deed, type Message, type Offer, readDeed } from "./messages";
import { agreesWith, type Meeting, offerOf, sharedGame, stageOf } from "./offers";

export interface SessionNews extends Pick<FriendNews, "ledger" | "rematch"> {
  readonly step: "connecting" | "up" | "silent" | "down";
  readonly trouble?: Trouble | undefined;
}

/** The games between two peers, across however many connections it takes. */
export interface Session {
  /** The inviter's rules hold, unless the two find a game to resume. */
  readonly connect: (wire: Wire, meeting: Meeting) => void;
  readonly follow: (game: Game) => void;
  readonly askRematch: () => void;
  readonly disconnect: () => void;
  readonly canResume: () => boolean;
}

/** How long a peer that is still there may take over what needs no thought. */
const PATIENCE_MS = 10_000;

export function createSession(
  store: Pick<StorePort, "duels" | "saveDuel" | "discardDuel">,
  clock: Clock,
  tell: (news: SessionNews) => void,
): Session {
  let duel: Duel | undefined;
  let connection: Connection | undefined;
  let step: SessionNews["step"] = "down";
  let rematch: Seat | undefined;
  /** How many of our deeds the other side has, or will have once this connection delivers them. */
  let delivered = Infinity;
  let deadline: unknown;

  function resetDeadline(): void {
    if (deadline !== undefined) clock.clearTimeout(deadline);
    const isWaiting = step === "connecting" || (step === "up" && duel && isOwed(duel));
    deadline = isWaiting ? clock.setTimeout(() => end("stalled"), PATIENCE_MS) : undefined;
  }

  function report(trouble?: Trouble): void {
    resetDeadline();
    tell({ step, trouble, rematch, ledger: duel && ledgerOf(duel) });
  }

  /** Does whatever is now owed, saves, and only then sends. */
  function settle(changed: Duel): void {
    const next = withDutiesDone(changed);
    duel = next;
    store.saveDuel({ ...next.save, savedAt: Date.now() });
    const said = deedsBy(next, 0);
    for (; delivered < said.length; delivered++) {
      const deed = readDeed(said[delivered] ?? "");
      if (deed) connection?.send({ type: "deed", id: next.save.id, number: delivered, deed });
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
    if (from === 0) connection?.send({ type: "rematch", id });
    if (rematch === other(from)) begin(hash("rematch", id), isHost, rules, other(duel.match.first));
    else {
      rematch = from;
      report();
    }
  }

  function disconnect(): void {
    connection?.close();
    [connection, step, rematch, delivered] = [undefined, "down", undefined, Infinity];
    resetDeadline();
  }

  function end(trouble: Trouble): void {
    disconnect();
    report(trouble);
  }

  /** The game in hand; after a reload, the saved ones. */
  const resumable = (): readonly Duel[] =>
    duel ? [duel] : store.duels().flatMap((save) => resumeDuel(save) ?? []);

  function resume(saved: Duel, offer: Offer): void {
    if (agreesWith(saved, offer)) {
      delivered = offer.heard;
      settle(saved);
      return;
    }
    // Kept, it would be offered again, and these two could never start another game.
    store.discardDuel(saved.save);
    duel = undefined;
    end("disagreement");
  }

  function connect(wire: Wire, meeting: Meeting): void {
    disconnect();
    const duels = resumable();
    const nonce = newSecret();

    function greet(theirs: Extract<Message, { type: "hello" }>): void {
      const { isInviter, rules } = meeting;
      const shared = sharedGame(duels, theirs.offers, meeting);
      step = "up";
      if (shared) resume(...shared);
      else begin(isInviter ? hash(nonce, theirs.nonce) : hash(theirs.nonce, nonce), isInviter, rules);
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
    connection = openConnection(wire, clock, { onMessage, onSilence, onEnd: end });
    connection.send({ type: "hello", nonce, offers: duels.map((each) => offerOf(each, meeting)) });
    resetDeadline();
  }

  return {
    connect,
    disconnect,
    askRematch: () => (step === "up" ? agreeRematch(0) : undefined),
    canResume: () => resumable().some((each) => stageOf(each) === "begun"),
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
