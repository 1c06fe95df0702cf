import {
  type Answer,
  type Chart,
  type Draft,
  distanceTo,
  echoOf,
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
  /** Whether their next answer, if it is a miss, must have an echo. */
  readonly isEchoDue: boolean;
}

/** A hit or miss is proved at once. A ship's name or an echo can only be found possible, until the fleet is revealed. */
export function checkAnswer(
  { committer, commitment, chart, rules, isEchoDue }: Evidence,
  square: Square,
  answer: Answer,
  salt: string,
): Lie | undefined {
  const isProved =
    squareHash(committer, square, answer.kind !== "miss", salt) ===
    commitment.squares[indexOf(square, rules)];
  if (!isProved) return { kind: "falseAnswer", square };
  if (answer.kind === "miss" && (answer.echo !== undefined) !== isEchoDue)
    return { kind: isEchoDue ? "missingEcho" : "surplusEcho", square };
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
  if (!wrong) return { kind: "verified", fleet: fleet.value };
  const { square, answer } = wrong;
  const [said, truth] = [
    echoOf(answer),
    distanceTo(fleet.value, chart.slice(0, chart.indexOf(wrong)), square),
  ];
  return caught(
    said && truth ? { kind: "falseEcho", square, said, truth } : { kind: "falseSinking", square },
  );
}
