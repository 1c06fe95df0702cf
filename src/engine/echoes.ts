import { type Board, waterOn } from "./board";
import { type Chart, echoOf, isHit } from "./chart";
import { COLUMNS, ROWS, type Square, stepsBetween } from "./square";

/** From corner to corner of the largest board. */
export const MOST_ECHO: number = COLUMNS.length + ROWS.length - 2;

/** From corner to corner of this board. */
export const mostEchoOn = ({ columns, rows }: Board): number => columns + rows - 2;

/** What one miss said. Squares that had been hit by then gave no echo, so they are in neither list. */
export interface Echo {
  readonly square: Square;
  readonly distance: number;
  /** The squares that it proves to be water. */
  readonly nearer: readonly Square[];
  /** The squares at just that distance. A ship is on one at least. */
  readonly ring: readonly Square[];
  /** Whether a later hit has landed on the ring, so that it promises nothing more. */
  readonly isSpent: boolean;
}

/** An echo that was heard after the first `after` shots of a chart. */
export function echoAt(square: Square, distance: number, chart: Chart, after: number, board: Board): Echo {
  const hitsIn = (shots: Chart): readonly Square[] => shots.filter(isHit).map((shot) => shot.square);
  const earlier = hitsIn(chart.slice(0, after));
  const reached = waterOn(board).filter(
    (each) => each !== square && stepsBetween(square, each) <= distance && !earlier.includes(each),
  );
  const ring = reached.filter((each) => stepsBetween(square, each) === distance);
  return {
    square,
    distance,
    nearer: reached.filter((each) => stepsBetween(square, each) < distance),
    ring,
    isSpent: hitsIn(chart.slice(after)).some((hit) => ring.includes(hit)),
  };
}

/** Bots, the odds and each view all ask about the same chart. */
const known = new WeakMap<Chart, readonly Echo[]>();

/** In the order that they were heard. */
export function echoesIn(chart: Chart, board: Board): readonly Echo[] {
  const echoes =
    known.get(chart) ??
    chart.flatMap(({ square, answer }, i) => {
      const distance = echoOf(answer);
      return distance === undefined ? [] : echoAt(square, distance, chart, i, board);
    });
  if (echoes.length > 0) known.set(chart, echoes);
  return echoes;
}

/** The squares that echoes prove to be water, fired at or not. */
export const waterHeard = (echoes: readonly Echo[]): ReadonlySet<Square> =>
  new Set(echoes.flatMap(({ nearer }) => nearer));

/** An echo's diamond: the squares of its ring that are still open. A spent echo has none. */
export const diamondOf = ({ ring, isSpent }: Echo, open: readonly Square[]): readonly Square[] =>
  isSpent ? [] : ring.filter((square) => open.includes(square));
