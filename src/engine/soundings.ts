import { type Chart, isHit, type Shot, shotAt } from "./chart";
import type { Sounding } from "./weapons";

interface Knowledge {
  readonly chart: Chart;
  readonly soundings: readonly Sounding[];
}

/**
 * The same knowledge in its simplest form. Squares that a sounding proves empty are charted as misses, and each
 * other sounding keeps only its unexplored squares and the ship squares still to be found among them.
 */
export function settleSoundings(chart: Chart, soundings: readonly Sounding[]): Knowledge {
  const left = soundings.map(({ centre, squares, count }) => ({
    centre,
    squares: squares.filter((square) => !shotAt(chart, square)),
    count: count - chart.filter((shot) => isHit(shot) && squares.includes(shot.square)).length,
  }));
  const water = new Set(left.flatMap(({ squares, count }) => (count === 0 ? squares : [])));
  return {
    chart: [...chart, ...[...water].map((square): Shot => ({ square, answer: { kind: "miss" } }))],
    soundings: left
      .filter(({ count }) => count !== 0)
      .map((sounding) => ({ ...sounding, squares: sounding.squares.filter((square) => !water.has(square)) })),
  };
}
