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
} from "../../engine";
import type { Audit, Lie } from "../../game/model";
import { type Committer, commitTo, squareHash } from "./commitments";
import type { Commitment } from "./messages";

/** What the other side has bound itself to, and our shots at it so far. */
export interface Evidence {
  readonly committer: Committer;
  readonly commitment: Commitment;
  readonly chart: Chart;
  readonly spacing: Spacing;
}

/** A hit or miss is proved at once. A sinking can only be found possible, until the fleet is revealed. */
export function checkAnswer(
  { committer, commitment, chart, spacing }: Evidence,
  square: Square,
  answer: Answer,
  salt: string,
): Lie | undefined {
  const isProved =
    squareHash(committer, square, answer.kind !== "miss", salt) === commitment.squares[indexOf(square)];
  if (!isProved) return { kind: "falseAnswer", square };
  return isPossible([...chart, { square, answer }], spacing)
    ? undefined
    : { kind: "impossibleAnswer", square };
}

export function auditFleet(
  { committer, commitment, chart, spacing }: Evidence,
  ships: Draft,
  secret: string,
): Audit {
  const caught = (lie: Lie): Audit => ({ kind: "lie", lie });
  const due = commitTo(committer, ships, secret);
  if (due.fleet !== commitment.fleet || due.squares.join() !== commitment.squares.join())
    return caught({ kind: "movedShip" });
  const fleet = validate(ships, spacing);
  if (!fleet.ok) return caught({ kind: "illegalFleet" });
  const wrong = firstUntruth(fleet.value, chart);
  return wrong
    ? caught({ kind: "falseSinking", square: wrong.square })
    : { kind: "verified", fleet: fleet.value };
}
