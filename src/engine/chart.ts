import { type Fleet, shipAt } from "./fleet";
import { SHIPS, type Ship } from "./ship";
import { SQUARES, type Square } from "./square";

/** A plain hit does not name the ship, and a sinking does not give its squares. */
export type Answer =
  { readonly kind: "miss" } | { readonly kind: "hit" } | { readonly kind: "sunk"; readonly ship: Ship };

export interface Shot {
  readonly square: Square;
  readonly answer: Answer;
}

/** One player's shots with their answers, in order. A chart is public. */
export type Chart = readonly Shot[];

export const isHit = ({ answer }: Shot): boolean => answer.kind !== "miss";

export function shotAt(chart: Chart, square: Square): Shot | undefined {
  return chart.find((shot) => shot.square === square);
}

export function unexplored(chart: Chart): readonly Square[] {
  const fired = new Set(chart.map((shot) => shot.square));
  return SQUARES.filter((square) => !fired.has(square));
}

export function sunkShips(chart: Chart): readonly Ship[] {
  return chart.flatMap(({ answer }) => (answer.kind === "sunk" ? answer.ship : []));
}

export function shipsAfloat(chart: Chart): readonly Ship[] {
  const sunk = sunkShips(chart);
  return SHIPS.filter((ship) => !sunk.includes(ship));
}

/** What the owner of `fleet` must say to a shot at `square`, after the shots in `chart`. */
export function answerTo(fleet: Fleet, chart: Chart, square: Square): Answer {
  const struck = shipAt(fleet, square);
  if (!struck) return { kind: "miss" };
  const sinks = struck.squares.every((part) => part === square || shotAt(chart, part));
  return sinks ? { kind: "sunk", ship: struck.ship } : { kind: "hit" };
}

/** The first shot whose answer is not the one that `fleet` gives. */
export function firstUntruth(fleet: Fleet, chart: Chart): Shot | undefined {
  const said = (answer: Answer): string => (answer.kind === "sunk" ? answer.ship : answer.kind);
  return chart.find(
    ({ square, answer }, i) => said(answer) !== said(answerTo(fleet, chart.slice(0, i), square)),
  );
}
