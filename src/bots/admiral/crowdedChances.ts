import { cached, type Random, type Spacing, variantKey } from "../../engine";
import type { Options } from "../../odds/options";
import { sumBySquare, type Tables } from "../../odds/placements";
import { keptApart, type Position } from "../../odds/position";
import { sample } from "../../odds/sample";
import { independently, type Search, search, type Totals } from "../../odds/search";
import { featuresIn } from "./estimate";
import { correctByMeanField } from "./meanField";

// `estimate` corrects once for the room that the unhit ships leave each other, however the hits are explained. In a
// crowded fleet that is up to 15 points out beside a wounded ship. The debrief can afford a correction for each explanation.

/** With more ways than this to explain the hits, sampling is quicker. */
const MOST_EXPLANATIONS = 24;
/** In a meter's units, so that a search also stops if its branches explain nothing. */
const COST_OF_EXPLANATION = 1e5;
const SAMPLES = 1100;

/** The unhit ships, under one explanation of the hits. */
interface Unhit {
  readonly tables: Tables;
  readonly spacing: Spacing;
  readonly free: readonly Options[];
}

const listed = ({ placements, length }: Options): Int16Array => placements.subarray(0, length);

/** Remembered, since the shots that finish a wounded ship rule some explanations out and leave the rest as they were. */
const unhitTotals = cached(
  ({ tables, spacing, free }: Unhit) =>
    `${variantKey(tables.variant)} ${spacing} ${free.map(listed).join(" ")}`,
  ({ tables, spacing, free }): Totals => {
    const loose = free.reduce((ways, { total }) => ways * total, 1);
    const chances = new Float64Array(tables.placements.length);
    independently(free, 1 / loose, chances);
    const ships = [...new Set(free)].map((options) => ({
      placements: Array.from(listed(options)),
      twins: free.filter((each) => each === options).length,
    }));
    const total = loose * correctByMeanField(featuresIn([tables, spacing]), ships, chances);
    return { total, byPlacement: chances.map((chance) => chance * total) };
  },
  8 * MOST_EXPLANATIONS,
);

const byMeanField =
  (tables: Tables, spacing: Spacing): Search["finish"] =>
  (free, scale, sums) => {
    const { total, byPlacement } = unhitTotals({ tables, spacing, free });
    for (let i = 0; i < sums.length; i++) sums[i]! += scale * byPlacement[i]!;
    return total;
  };

/** By square, about the chance of a ship of a crowded fleet. Nothing, if no fleet was found. */
export function crowdedChances(given: Position, spacing: Spacing, random: Random): number[] | undefined {
  const position = spacing === "apart" ? keptApart(given) : given;
  const { tables, ships } = position;
  const weights = new Float64Array(tables.placements.length).fill(1);
  const plain = { weights, touching: spacing === "apart" ? 0 : 1, mostFree: ships.length };
  const chancesIn = ({ total, byPlacement }: Totals): number[] | undefined =>
    total > 0 ? sumBySquare(tables, byPlacement).map((ways) => ways / total) : undefined;

  const meter = {
    work: 0,
    most: MOST_EXPLANATIONS * COST_OF_EXPLANATION,
    costOfFinish: () => COST_OF_EXPLANATION,
  };
  search(position, { ...plain, finish: () => 0, meter });
  if (meter.work <= meter.most)
    return chancesIn(search(position, { ...plain, finish: byMeanField(tables, spacing) }));

  // A small sample can miss an unlikely square, and a shot there must not be called wasted.
  const possible = new Set([...new Set(ships)].flat().flatMap((placement) => tables.cells[placement]!));
  return chancesIn(sample(position, { ...plain, budget: SAMPLES, random }))?.map(
    (chance, cell) => chance || (possible.has(cell) ? 1 / SAMPLES : 0),
  );
}
