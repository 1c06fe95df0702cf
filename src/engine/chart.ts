import { type Board, waterOn } from "./board";
import { type Draft, type Fleet, shipAt, shipsIn } from "./fleet";
import type { FleetRules } from "./rules";
import type { Ship } from "./ship";
import { type Square, stepsBetween } from "./square";
import type { Variant } from "./variant";

/** A miss has an echo only under `miss=echo`, a hit names the ship only under `reveal=hit`, and a sinking never gives its squares. */
export type Answer =
  | { readonly kind: "miss"; readonly echo?: number }
  | { readonly kind: "hit"; readonly ship?: Ship }
  | { readonly kind: "sunk"; readonly ship: Ship };

export interface Shot {
  readonly square: Square;
  readonly answer: Answer;
}

/** One player's shots with their answers, in order. A chart is public. */
export type Chart = readonly Shot[];

export const isHit = ({ answer }: Shot): boolean => answer.kind !== "miss";

export const shipNamedBy = (answer: Answer): Ship | undefined =>
  answer.kind === "miss" ? undefined : answer.ship;

export const echoOf = (answer: Answer): number | undefined =>
  answer.kind === "miss" ? answer.echo : undefined;

export function shotAt(chart: Chart, square: Square): Shot | undefined {
  return chart.find((shot) => shot.square === square);
}

/** The water that has not been fired at. */
export function unexplored(chart: Chart, board: Board): readonly Square[] {
  const fired = new Set(chart.map((shot) => shot.square));
  return waterOn(board).filter((square) => !fired.has(square));
}

export function sunkShips(chart: Chart): readonly Ship[] {
  return chart.flatMap(({ answer }) => (answer.kind === "sunk" ? answer.ship : []));
}

/** A name stands once for each twin afloat. */
export function shipsAfloat(chart: Chart, { fleet }: Pick<Variant, "fleet">): readonly Ship[] {
  return sunkShips(chart).reduce(
    (afloat, ship) => afloat.filter((_, i) => i !== afloat.indexOf(ship)),
    fleet,
  );
}

type AnswerRules = Pick<FleetRules, "reveal" | "miss">;

/** The least steps from `square` to a square of these ships that has not been hit, if there is one. */
export function distanceTo(ships: Draft, chart: Chart, square: Square): number | undefined {
  const unhit = shipsIn(ships).flatMap(({ squares }) => squares.filter((part) => !shotAt(chart, part)));
  return unhit.length > 0 ? Math.min(...unhit.map((part) => stepsBetween(square, part))) : undefined;
}

/** What the owner of `fleet` must say to a shell at `square`, after the shots in `chart`. */
export function answerTo(fleet: Fleet, chart: Chart, square: Square, { reveal, miss }: AnswerRules): Answer {
  const struck = shipAt(fleet, square);
  if (!struck) {
    const echo = miss === "echo" ? distanceTo(fleet, chart, square) : undefined;
    return echo === undefined ? { kind: "miss" } : { kind: "miss", echo };
  }
  const { ship, squares } = struck;
  if (squares.every((part) => part === square || shotAt(chart, part))) return { kind: "sunk", ship };
  return reveal === "hit" ? { kind: "hit", ship } : { kind: "hit" };
}

/** The first shot whose answer is not the one that `fleet` gives. Which misses owe an echo is for `play` to check. */
export function firstUntruth(fleet: Fleet, chart: Chart, rules: AnswerRules): Shot | undefined {
  return chart.find(({ square, answer }, i) => {
    const truth = answerTo(fleet, chart.slice(0, i), square, rules);
    const isFalseEcho = echoOf(answer) !== undefined && echoOf(answer) !== echoOf(truth);
    return isFalseEcho || answer.kind !== truth.kind || shipNamedBy(answer) !== shipNamedBy(truth);
  });
}
