import {
  type Answer,
  type Chart,
  type Draft,
  firstUntruth,
  indexOf,
  isPossible,
  type Spacing,
  type Square,
  validate,
} from "../engine";
import type { Audit, Lie } from "../game";
import { commitTo, type Signer, sealSquare } from "./commitments";
import type { Commitment } from "./messages";

/** What the other side has bound itself to, and our shots at it so far. */
export interface Evidence {
  readonly signer: Signer;
  readonly commitment: Commitment;
  readonly chart: Chart;
  readonly spacing: Spacing;
}

/** A hit or miss is proved at once. A sinking can only be found possible, until the fleet is revealed. */
export function checkAnswer(
  { signer, commitment, chart, spacing }: Evidence,
  square: Square,
  answer: Answer,
  salt: string,
): Lie | undefined {
  const isProved =
    sealSquare(signer, square, answer.kind !== "miss", salt) === commitment.squares[indexOf(square)];
  if (!isProved) return { kind: "falseAnswer", square };
  return isPossible([...chart, { square, answer }], spacing)
    ? undefined
    : { kind: "impossibleAnswer", square };
}

export function auditFleet(
  { signer, commitment, chart, spacing }: Evidence,
  ships: Draft,
  secret: string,
): Audit {
  const caught = (lie: Lie): Audit => ({ kind: "lie", lie });
  const due = commitTo(signer, ships, secret);
  if (due.fleet !== commitment.fleet || due.squares.join() !== commitment.squares.join())
    return caught({ kind: "movedShip" });
  const fleet = validate(ships, spacing);
  if (!fleet.ok) return caught({ kind: "illegalFleet" });
  const wrong = firstUntruth(fleet.value, chart);
  return wrong
    ? caught({ kind: "falseSinking", square: wrong.square })
    : { kind: "verified", fleet: fleet.value };
}
