import {
  insist,
  isAnswerDue,
  isEchoDue,
  isOnBoard,
  type Match,
  type Move,
  other,
  type Pair,
  play,
  type Seat,
  squaresOn,
  startMatch,
  truthfulAnswer,
  validate,
  withSeat,
} from "../../../engine";
import type { Audit, DuelSave, Lie, VerifiedMatch } from "../model";
import { auditFleet, checkAnswer, type Evidence } from "./audit";
import { coinHash, hostFiresFirst, saltFor } from "./commitments";
import { type Commitment, type PeerMove, readPeerMove, writePeerMove } from "./messages";

/** One game between two peers, from one side: a pure function of its transcript. */
export interface Duel {
  readonly save: DuelSave;
  readonly commitments: Pair<Commitment | undefined>;
  readonly coins: Pair<string | undefined>;
  readonly match: Match | undefined;
  readonly hasRevealed: boolean;
  readonly audit: Audit | undefined;
}

/** An honest game has at most 584 moves, and two for each ping. */
const MAX_MOVES = 900;

export function openDuel(save: Omit<DuelSave, "transcript">): Duel {
  const nothing = [undefined, undefined] as const;
  return {
    save: { ...save, transcript: [] },
    commitments: nothing,
    coins: nothing,
    match: undefined,
    hasRevealed: false,
    audit: undefined,
  };
}

function evidenceIn({ save, commitments, match }: Duel): Evidence | undefined {
  const committer = { id: save.id, isHost: !save.isHost };
  return (
    commitments[1] && {
      committer,
      commitment: commitments[1],
      chart: match?.charts[0] ?? [],
      soundings: match?.soundings[0] ?? [],
      rules: save.rules,
      isEchoDue: match !== undefined && isEchoDue(match),
    }
  );
}

function withMove(duel: Duel, move: Move): Duel | undefined {
  const played = duel.match && play(duel.match, move);
  return played?.ok ? { ...duel, match: played.value } : undefined;
}

/** A liar forfeits on the spot. */
function forfeitFor(duel: Duel, lie: Lie): Duel {
  const match = insist(play(duel.match ?? startMatch(duel.save.rules, 0), { kind: "forfeit", seat: 1 }));
  return { ...duel, match, audit: { kind: "lie", lie } };
}

function toss(duel: Duel, from: Seat, salt: string): Duel | undefined {
  const [evidence, { save }] = [evidenceIn(duel), duel];
  if (!evidence || !duel.commitments[0] || duel.coins[from]) return undefined;
  if (from === 1 && coinHash(evidence.committer, salt) !== evidence.commitment.coin)
    return forfeitFor(duel, { kind: "falseCoin" });
  const coins = withSeat(duel.coins, from, salt);
  if (!coins[0] || !coins[1]) return { ...duel, coins };
  const first = save.first ?? (hostFiresFirst(coins[0], coins[1]) === save.isHost ? 0 : 1);
  return { ...duel, coins, match: startMatch(save.rules, first) };
}

function outcomeOf(duel: Duel, from: Seat, move: PeerMove): Duel | undefined {
  const { match } = duel;
  const evidence = evidenceIn(duel);
  if (move.kind === "reveal") {
    if (!match?.result || !evidence) return undefined;
    if (from === 0) return { ...duel, hasRevealed: true };
    if (duel.audit) return undefined;
    const audit = auditFleet(evidence, move.ships, move.secret);
    return audit.kind === "lie" ? forfeitFor(duel, audit.lie) : { ...duel, audit };
  }
  if (move.kind === "call" && !move.squares.every((square) => isOnBoard(square, duel.save.rules)))
    return undefined;
  // A move that crossed with a resignation is heard, so that the numbering holds, and changes nothing.
  if (match?.result) return move.kind === "commit" ? undefined : duel;

  switch (move.kind) {
    case "commit":
      return duel.commitments[from] || move.squares.length !== squaresOn(duel.save.rules).length
        ? undefined
        : { ...duel, commitments: withSeat(duel.commitments, from, move) };
    case "coin":
      return toss(duel, from, move.salt);
    case "resign":
      return withMove(duel, { kind: "resign", seat: from });
    case "call":
    case "launch":
      return match?.turn === from ? withMove(duel, move) : undefined;
    // A count proves nothing until the fleet is revealed: opening its squares would give them away.
    case "count":
      return match?.turn === other(from) ? withMove(duel, move) : undefined;
    case "answer": {
      const square = match?.turn === other(from) ? match.called[0] : undefined;
      if (!square || !evidence) return undefined;
      const lie = from === 1 ? checkAnswer(evidence, square, move.answer, move.salt) : undefined;
      return lie ? forfeitFor(duel, lie) : withMove(duel, { kind: "answer", answer: move.answer });
    }
  }
}

/** Gives nothing if the move is out of turn or against the rules. */
export function record(duel: Duel, from: Seat, move: PeerMove): Duel | undefined {
  const { save } = duel;
  const next = save.transcript.length < MAX_MOVES ? outcomeOf(duel, from, move) : undefined;
  return (
    next && { ...next, save: { ...save, transcript: [...save.transcript, [from, writePeerMove(move)]] } }
  );
}

/** What this side owes next without the player's say: its coin, an answer, or its fleet at the end. */
function owedMove({ save, commitments, coins, match, hasRevealed }: Duel): PeerMove | undefined {
  const { secret, ships, rules } = save;
  if (match?.result) return hasRevealed ? undefined : { kind: "reveal", ships, secret };
  if (commitments[0] && commitments[1] && !coins[0]) return { kind: "coin", salt: saltFor(secret, "coin") };
  if (match?.turn !== 1 || !isAnswerDue(match)) return undefined;
  const [square] = match.called;
  const truth = truthfulAnswer(match, insist(validate(ships, rules)));
  if (truth?.kind !== "answer") return truth;
  return square && { ...truth, salt: saltFor(secret, square) };
}

/** Whether the other side has such a move to make, which an honest peer does at once. */
export function isOwed({ coins, match, audit }: Duel): boolean {
  if (match?.result) return !audit;
  return match ? match.turn === 0 && isAnswerDue(match) : coins[0] !== undefined && !coins[1];
}

export function withOwedMoves(duel: Duel): Duel {
  const owed = owedMove(duel);
  const next = owed && record(duel, 0, owed);
  return next ? withOwedMoves(next) : duel;
}

/** Gives nothing if the save is not a game that could have happened. */
export function resumeDuel(save: DuelSave): Duel | undefined {
  const duel = save.transcript.reduce<Duel | undefined>((sofar, [from, text]) => {
    const move = readPeerMove(text);
    return sofar && move && record(sofar, from, move);
  }, openDuel(save));
  return duel?.commitments[0] && !validate(save.ships, save.rules).ok ? undefined : duel;
}

export const movesBy = ({ save }: Duel, seat: Seat): readonly string[] =>
  save.transcript.flatMap(([from, text]) => (from === seat ? text : []));

export function verifiedMatchOf({ save, commitments, match, audit }: Duel): VerifiedMatch {
  const { id, isHost, rules, ships, series } = save;
  return {
    id: `${id}-${isHost ? "host" : "guest"}`,
    rules,
    ships,
    isReady: commitments[0] !== undefined,
    match,
    audit,
    series,
  };
}
