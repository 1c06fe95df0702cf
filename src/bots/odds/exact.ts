import { type Chart, type Odds, type Spacing, SQUARES } from "../../engine";
import { CELLS, SPOTS } from "./atlas";
import { positionOf } from "./position";
import { type Search, search } from "./search";
import { trioCounter } from "./trio";

const EVEN = new Float64Array(SPOTS.length).fill(1);
const counters: Partial<Record<Spacing, Search["finish"]>> = {};

/** Counts every legal fleet that gives these answers. The counts are whole numbers, well within a double. */
export function exactOdds(chart: Chart, spacing: Spacing): Odds {
  counters[spacing] ??= trioCounter(spacing);
  const touching = spacing === "touch" ? 1 : 0;
  const { total, bySpot } = search(positionOf(chart), {
    weights: EVEN,
    touching,
    mostFree: 3,
    finish: counters[spacing],
  });
  const onSquare = SQUARES.map(() => 0);
  CELLS.forEach((cells, spot) => {
    for (const cell of cells) onSquare[cell]! += bySpot[spot]!;
  });
  return { fleets: total, onSquare };
}
