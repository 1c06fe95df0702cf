import {
  type Answer,
  type Chart,
  type Draft,
  firstFalseSounding,
  firstUntruth,
  indexOf,
  isPossible,
  type Rules,
  type Sounding,
  type Square,
  validate,
} from "../../../engine";
import type { Audit, Lie } from "../model";
import { type Committer, commitTo, squareHash } from "./commitments";
import type { Commitment } from "./messages";

/** What the other side has bound itself to, and our shots at it so far. */
export interface Evidence {
  readonly committer: Committer;
  readonly commitment: Commitment;
  readonly chart: Chart;
  readonly soundings: readonly Sounding[];
  readonly rules: Rules;
}

/** A hit or miss is proved at once. A ship's name can only be found possible, until the fleet is revealed. */
export function checkAnswer(
  { committer, commitment, chart, rules }: Evidence,
  square: Square,
  answer: Answer,
  salt: string,
): Lie | undefined {
  const isProved =
    squareHash(committer, square, answer.kind !== "miss", salt) ===
    commitment.squares[indexOf(square, rules)];
  if (!isProved) return { kind: "falseAnswer", square };
  const isWellFormed = answer.kind !== "hit" || (answer.ship !== undefined) === (rules.reveal === "hit");
  return isWellFormed && isPossible([...chart, { square, answer }], rules)
    ? undefined
    : { kind: "impossibleAnswer", square };
}

export function auditFleet(
  { committer, commitment, chart, soundings, rules }: Evidence,
  ships: Draft,
  secret: string,
): Audit {
  const caught = (lie: Lie): Audit => ({ kind: "lie", lie });
  const due = commitTo(committer, ships, secret, rules);
  if (due.fleet !== commitment.fleet || due.squares.join() !== commitment.squares.join())
    return caught({ kind: "movedShip" });
  const fleet = validate(ships, rules);
  if (!fleet.ok) return caught({ kind: "illegalFleet" });
  const ping = firstFalseSounding(fleet.value, soundings);
  if (ping) return caught({ kind: "falseCount", square: ping.centre });
  const wrong = firstUntruth(fleet.value, chart, rules);
  return wrong
    ? caught({ kind: "falseSinking", square: wrong.square })
    : { kind: "verified", fleet: fleet.value };
}
