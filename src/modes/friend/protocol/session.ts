import { other, type Rules, type Seat } from "../../../engine";
import { type OwnMove, seriesAfter } from "../../../match/model";
import { gameFrom } from "../game";
import { commitTo, hash, newSecret } from "./commitments";
import { type Duel, movesBy, openDuel, record, verifiedMatchOf, withOwedMoves } from "./duel";
import { type Hello, type Message, type PeerMove, readPeerMove } from "./messages";
import { agreesWith, type ConnectionInfo, previousGame, sharedGame } from "./offers";

/** The games between two peers, across however many connections it takes. */
export interface Session {
  readonly duel?: Duel;
  /** Who has asked for a rematch that the other has yet to agree to. */
  readonly rematch?: Seat;
}

/** A session after some change, with what the other side must be told of it. */
export interface Update {
  readonly session: Session;
  readonly messages: readonly Message[];
}

/** What this side's hello was made from. */
export interface Greeting {
  readonly nonce: string;
  readonly duels: readonly Duel[];
  readonly connection: ConnectionInfo;
}

/** Makes whatever moves are now owed, and sends all of ours past the first `delivered`. */
function updateTo(changed: Duel, delivered: number): Update {
  const duel = withOwedMoves(changed);
  const messages = movesBy(duel, 0).flatMap((text, number): Message[] => {
    const move = number >= delivered && readPeerMove(text);
    return move ? [{ type: "move", id: duel.save.id, number, move }] : [];
  });
  return { session: { duel }, messages };
}

function newGame(id: string, isHost: boolean, rules: Rules, previous?: Duel, first?: Seat): Update {
  const series = previous && seriesAfter(gameFrom(verifiedMatchOf(previous)));
  const save = {
    id: id.slice(0, 16),
    isHost,
    rules,
    first,
    series,
    secret: newSecret(),
    ships: {},
    savedAt: 0,
  };
  return updateTo(openDuel(save), 0);
}

function play(duel: Duel, from: Seat, move: PeerMove): Update | undefined {
  const next = record(duel, from, move);
  return next && updateTo(next, movesBy(duel, 0).length);
}

/** The saved game that the other side also offers, if their copy contradicts ours. */
export function disputedGame(ours: Greeting, { offers }: Hello): Duel | undefined {
  const shared = sharedGame(ours.duels, offers, ours.connection);
  return shared && !agreesWith(...shared) ? shared[0] : undefined;
}

/** Resumes a game that both sides offer, or else starts one under the inviter's rules. */
export function answerHello(
  { duel }: Session,
  { nonce, duels, connection }: Greeting,
  theirs: Hello,
): Update {
  const { isInviter, rules } = connection;
  // The player may have moved since our hello.
  const held = duel ? [duel] : duels;
  const shared = sharedGame(held, theirs.offers, connection);
  if (shared) return updateTo(shared[0], shared[1].heard);
  const id = isInviter ? hash(nonce, theirs.nonce) : hash(theirs.nonce, nonce);
  return newGame(id, isInviter, rules, previousGame(held, theirs.offers, connection));
}

export function askRematch({ duel, rematch }: Session, from: Seat): Update | undefined {
  if (!duel?.match || !duel.audit || rematch === from) return undefined;
  const { id, isHost, rules } = duel.save;
  const { session } =
    rematch === undefined
      ? { session: { duel, rematch: from } }
      : newGame(hash("rematch", id), isHost, rules, duel, other(duel.match.first));
  return { session, messages: from === 0 ? [{ type: "rematch", id }] : [] };
}

/** Gives nothing for a message that is repeated, out of turn or about another game. */
export function receive(session: Session, message: Message): Update | undefined {
  const { duel } = session;
  if (!duel || !("id" in message) || message.id !== duel.save.id) return undefined;
  if (message.type === "rematch") return askRematch(session, 1);
  return message.number === movesBy(duel, 1).length ? play(duel, 1, message.move) : undefined;
}

/** Gives nothing for a move that comes too late, or is about another game. */
export function playOwnMove({ duel }: Session, own: OwnMove): Update | undefined {
  if (!duel || own.id !== verifiedMatchOf(duel).id || duel.match?.result) return undefined;
  if ("move" in own) {
    // The schema of the wire drops what the other side has no need of, and any move that it doesn't know.
    const move = readPeerMove(JSON.stringify(own.move));
    return move && play(duel, 0, move);
  }
  if (duel.commitments[0]) return undefined;
  const placed = { ...duel, save: { ...duel.save, ships: own.ships } };
  return own.ready
    ? play(placed, 0, commitTo(duel.save, own.ships, duel.save.secret, duel.save.rules))
    : updateTo(placed, 0);
}
