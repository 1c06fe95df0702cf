import {
  answerTo,
  insist,
  type Match,
  type Move,
  other,
  type Pair,
  play,
  type Seat,
  startMatch,
  validate,
  withSeat,
} from "../engine";
import type { Audit, DuelSave, Ledger, Lie } from "../game";
import { auditFleet, checkAnswer, type Evidence } from "./audit";
import { hostFiresFirst, saltFor, sealCoin } from "./commitments";
import { type Commitment, type Deed, readDeed, writeDeed } from "./messages";

/** One game between two peers, from one side: a pure function of its transcript. */
export interface Duel {
  readonly save: DuelSave;
  readonly commitments: Pair<Commitment | undefined>;
  readonly coins: Pair<string | undefined>;
  readonly match: Match | undefined;
  readonly hasRevealed: boolean;
  readonly audit: Audit | undefined;
}

/** An honest game has at most 408 deeds. */
const MAX_DEEDS = 420;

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
  const signer = { id: save.id, isHost: !save.isHost };
  return (
    commitments[1] && {
      signer,
      commitment: commitments[1],
      chart: match?.charts[0] ?? [],
      spacing: save.rules.spacing,
    }
  );
}

function withMove(duel: Duel, move: Move): Duel | undefined {
  const played = duel.match && play(duel.match, move);
  return played?.ok ? { ...duel, match: played.value } : undefined;
}

/** A liar forfeits on the spot. */
function convict(duel: Duel, lie: Lie): Duel {
  const match = insist(play(duel.match ?? startMatch(duel.save.rules, 0), { kind: "resign", seat: 1 }));
  return { ...duel, match, audit: { kind: "lie", lie } };
}

function toss(duel: Duel, from: Seat, salt: string): Duel | undefined {
  const [evidence, { save }] = [evidenceIn(duel), duel];
  if (!evidence || !duel.commitments[0] || duel.coins[from]) return undefined;
  if (from === 1 && sealCoin(evidence.signer, salt) !== evidence.commitment.coin)
    return convict(duel, { kind: "falseCoin" });
  const coins = withSeat(duel.coins, from, salt);
  if (!coins[0] || !coins[1]) return { ...duel, coins };
  const first = save.first ?? (hostFiresFirst(coins[0], coins[1]) === save.isHost ? 0 : 1);
  return { ...duel, coins, match: startMatch(save.rules, first) };
}

function outcomeOf(duel: Duel, from: Seat, deed: Deed): Duel | undefined {
  const { match } = duel;
  const evidence = evidenceIn(duel);
  if (deed.kind === "reveal") {
    if (!match?.result || !evidence) return undefined;
    if (from === 0) return { ...duel, hasRevealed: true };
    return duel.audit ? undefined : { ...duel, audit: auditFleet(evidence, deed.ships, deed.secret) };
  }
  // A move that crossed with a resignation is heard, so that the numbering holds, and changes nothing.
  if (match?.result) return deed.kind === "commit" ? undefined : duel;

  switch (deed.kind) {
    case "commit":
      return duel.commitments[from]
        ? undefined
        : { ...duel, commitments: withSeat(duel.commitments, from, deed) };
    case "coin":
      return toss(duel, from, deed.salt);
    case "resign":
      return withMove(duel, { kind: "resign", seat: from });
    case "call":
      return match?.turn === from ? withMove(duel, { kind: "call", squares: deed.squares }) : undefined;
    case "answer": {
      const square = match?.turn === other(from) ? match.called[0] : undefined;
      if (!square || !evidence) return undefined;
      const lie = from === 1 ? checkAnswer(evidence, square, deed.answer, deed.salt) : undefined;
      return lie ? convict(duel, lie) : withMove(duel, { kind: "answer", answer: deed.answer });
    }
  }
}

/** Gives nothing if the deed is out of turn or against the rules. */
export function record(duel: Duel, from: Seat, deed: Deed): Duel | undefined {
  const { save } = duel;
  const next = save.transcript.length < MAX_DEEDS ? outcomeOf(duel, from, deed) : undefined;
  return next && { ...next, save: { ...save, transcript: [...save.transcript, [from, writeDeed(deed)]] } };
}

/** What this side owes next without the player's say: its coin, an answer, or its fleet at the end. */
function duty({ save, commitments, coins, match, hasRevealed }: Duel): Deed | undefined {
  const { secret, ships, rules } = save;
  if (match?.result) return hasRevealed ? undefined : { kind: "reveal", ships, secret };
  if (commitments[0] && commitments[1] && !coins[0]) return { kind: "coin", salt: saltFor(secret, "coin") };
  const square = match?.turn === 1 ? match.called[0] : undefined;
  if (!match || !square) return undefined;
  const answer = answerTo(insist(validate(ships, rules.spacing)), match.charts[1], square);
  return { kind: "answer", answer, salt: saltFor(secret, square) };
}

/** Whether the other side has such a duty, which an honest peer does at once. */
export function isOwed({ coins, match, audit }: Duel): boolean {
  if (match?.result) return !audit;
  return match ? match.turn === 0 && match.called.length > 0 : coins[0] !== undefined && !coins[1];
}

export function withDutiesDone(duel: Duel): Duel {
  const owed = duty(duel);
  const next = owed && record(duel, 0, owed);
  return next ? withDutiesDone(next) : duel;
}

/** Gives nothing if the save is not a game that could have happened. */
export function resumeDuel(save: DuelSave): Duel | undefined {
  const duel = save.transcript.reduce<Duel | undefined>((sofar, [from, text]) => {
    const deed = readDeed(text);
    return sofar && deed && record(sofar, from, deed);
  }, openDuel(save));
  return duel?.commitments[0] && !validate(save.ships, save.rules.spacing).ok ? undefined : duel;
}

export const deedsBy = ({ save }: Duel, seat: Seat): readonly string[] =>
  save.transcript.flatMap(([from, text]) => (from === seat ? text : []));

export function ledgerOf({ save, commitments, match, audit }: Duel): Ledger {
  const { id, isHost, rules, ships } = save;
  return {
    id: `${id}-${isHost ? "host" : "guest"}`,
    rules,
    ships,
    isReady: commitments[0] !== undefined,
    match,
    audit,
  };
}
