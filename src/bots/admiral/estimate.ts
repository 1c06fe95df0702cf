import {
  type Budget,
  cached,
  type Random,
  type Spacing,
  sizeOf,
  type Variant,
  variantKey,
} from "../../engine";
import { type Features, featuresFor } from "../../odds/features";
import type { Tables } from "../../odds/placements";
import { orderingsOf, type Position } from "../../odds/position";
import { independently, type Search, search, type Totals, type Weighting } from "../../odds/search";
import { correctToFirstOrder, type FreeShips } from "./firstOrder";
import { correctByMeanField } from "./meanField";

/** Enough to follow every branch in all but the most tangled positions. */
const BRANCHES = 400;

/** What the estimates of one move may do. `steps` is the further branches they share, for when those find no fleet. */
export interface Branching extends Budget {
  readonly branches: number;
}

/** A crowded fleet's salvo can be twelve shots, each with estimates of its own, so they follow fewer branches. */
export const branchingFor = (variant: Variant, shots = 1): Branching => ({
  branches: isCrowded(variant) ? BRANCHES * Math.min(1, 3 / shots) : BRANCHES,
  steps: 8000,
});

/** Whether the ships get in each other's way much more than the classic five do. */
export const isCrowded = ({ fleet, columns, rows, land }: Variant): boolean =>
  fleet.length > 5 || sizeOf(fleet) > (columns * rows - land.length) / 4;

export interface Estimate {
  /** The weight of all the fleets that agree with the chart. */
  readonly total: number;
  /** What the total would be if the unhit ships could not clash. */
  readonly looseTotal: number;
  /** By placement, the chance that a ship lies there: one already hit, and one not yet hit. */
  readonly hit: Float64Array;
  readonly unhit: Float64Array;
}

export const featuresIn: (key: readonly [Tables, Spacing]) => Features = cached(
  ([{ variant }, spacing]: readonly [Tables, Spacing]) => `${variantKey(variant)} ${spacing}`,
  ([tables, spacing]) => featuresFor(tables, spacing),
);

function freeShips({ ships }: Position, unhit: Float64Array): readonly FreeShips[] {
  return [...new Set(ships)]
    .map((ship) => ({
      placements: ship.filter((placement) => unhit[placement]! > 0),
      twins: ships.filter((each) => each === ship).length,
    }))
    .filter(({ placements }) => placements.length > 0);
}

/**
 * Like the exact odds but hundreds of times faster, and for any weighting. Only the unhit ships are approximated.
 * In a crowded variant, `touching` must be 0 or 1.
 */
export function estimate(
  position: Position,
  { weights, touching }: Weighting,
  random: Random,
  branching: Branching = branchingFor(position.tables.variant),
): Estimate {
  const { tables, ships } = position;
  const unhit = new Float64Array(tables.placements.length);
  const finish: Search["finish"] = (free, scale) => independently(free, scale, unhit);
  let totals: Totals;
  let budget = branching.branches;
  do {
    totals = search(position, {
      weights,
      touching,
      mostFree: ships.length,
      finish,
      sample: { budget, random },
    });
    budget *= 8;
    if (totals.total === 0) branching.steps -= budget;
  } while (totals.total === 0 && branching.steps >= 0);

  const { total, byPlacement: hit } = totals;
  if (total === 0) return { total, looseTotal: total, hit, unhit };
  for (let placement = 0; placement < hit.length; placement++) {
    hit[placement]! /= total;
    unhit[placement]! /= total;
  }
  const free = freeShips(position, unhit);
  const error = isCrowded(tables.variant)
    ? correctByMeanField(featuresIn([tables, touching === 0 ? "apart" : "touch"]), free, unhit)
    : correctToFirstOrder(tables, free, unhit, touching);
  const looseTotal = total / orderingsOf(position);
  return { total: looseTotal * error, looseTotal, hit, unhit };
}
