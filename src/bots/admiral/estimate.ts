import { type Random, SHIPS, SIZE } from "../../engine";
import { BOXES, SPOTS } from "../../odds/placements";
import type { Position } from "../../odds/position";
import { independently, type Search, search, type Totals } from "../../odds/search";

/** A way of hiding: a fleet's chance goes as the product of its spots' weights, and of `touching` per pair that touch. */
export interface Style {
  readonly weights: Float64Array;
  readonly touching: number;
}

/** Enough to follow every branch in all but the most crowded positions. */
const BRANCHES = 400;

// Four running sums, one for each corner of a box, tell in four look-ups how much of a ship meets any box.
// Coordinates are shifted by PAD, so that looking just outside the grid needs no test.
const PAD = 2;
const SIDE = SIZE + PAD + 1;
const AREA = SIDE * SIDE;
const at = (corner: number, x: number, y: number): number => corner * AREA + (y + PAD) * SIDE + x + PAD;

const CORNERS = Int16Array.from(
  BOXES.flatMap(({ left, top, right, bottom }) => [
    at(0, left, top),
    at(1, right, top),
    at(2, left, bottom),
    at(3, right, bottom),
  ]),
);

function lookUps(reach: number): Int16Array {
  return Int16Array.from(
    BOXES.flatMap(({ left, top, right, bottom }) => {
      const [before, above, end, foot] = [left - reach - 1, top - reach - 1, right + reach, bottom + reach];
      return [at(0, end, foot), at(1, before, foot), at(2, end, above), at(3, before, above)];
    }),
  );
}

const OVERLAP = lookUps(0);
const NEAR = lookUps(1);
const sums = new Float64Array(4 * AREA);
const room = new Float64Array(SPOTS.length);

function sumCorners(spots: readonly number[], chances: Float64Array, total: number): void {
  const table = sums.fill(0);
  for (const spot of spots) {
    const chance = chances[spot]! / total;
    for (let corner = 4 * spot; corner < 4 * spot + 4; corner++) table[CORNERS[corner]!]! += chance;
  }
  for (let corner = 0; corner < 4; corner++) {
    for (let y = 0; y <= SIZE; y++) {
      let row = 0;
      for (let i = at(corner, 0, y), end = i + SIZE; i <= end; i++) {
        row += table[i]!;
        table[i] = row + table[i - SIDE]!;
      }
    }
  }
}

function meeting(table: Float64Array, where: Int16Array, spot: number): number {
  const i = 4 * spot;
  return table[where[i]!]! - table[where[i + 1]!]! - table[where[i + 2]!]! + table[where[i + 3]!]!;
}

/**
 * Corrects chances that were worked out as if the unhit ships could not get in each other's way: each spot is
 * scaled by the room that the others leave it. Returns the factor by which the total was out.
 */
function correctForOverlap(
  free: readonly (readonly number[])[],
  chances: Float64Array,
  total: number,
  touching: number,
): number {
  const [table, left] = [sums, room.fill(1)];
  for (const other of free) {
    sumCorners(other, chances, total);
    for (const spots of free) {
      if (spots === other) continue;
      for (const spot of spots) {
        const near = touching === 1 ? 0 : (touching - 1) * meeting(table, NEAR, spot);
        left[spot]! *= Math.max(1e-6, 1 + near - touching * meeting(table, OVERLAP, spot));
      }
    }
  }
  let error = 1;
  for (const spots of free) {
    let before = 0;
    let after = 0;
    for (const spot of spots) {
      before += chances[spot]!;
      after += chances[spot]! * left[spot]!;
    }
    for (const spot of spots) chances[spot]! *= (left[spot]! * before) / after;
    // Each pair of ships is met twice, once from either side.
    error *= (after / before) ** (before / total / 2);
  }
  return error;
}

export interface Estimate {
  /** The weight of all the fleets that agree with the chart. */
  readonly total: number;
  /** By spot, the chance that its ship lies there: among those already hit, and among those not yet hit. */
  readonly hit: Float64Array;
  readonly unhit: Float64Array;
}

/** Like the exact odds but hundreds of times faster, and for any style. Only the unhit ships are approximated. */
export function estimate(position: Position, style: Style, random: Random): Estimate {
  const unhit = new Float64Array(SPOTS.length);
  const finish: Search["finish"] = (free, scale) => independently(free, scale, unhit);
  let totals: Totals;
  let budget = BRANCHES;
  do {
    totals = search(position, { ...style, mostFree: SHIPS.length, finish, sample: { budget, random } });
    budget *= 8;
  } while (totals.total === 0 && budget < 1e8);

  const { total, bySpot: hit } = totals;
  if (total === 0) return { total, hit, unhit };
  const free = position.spots
    .map((spots) => spots.filter((spot) => unhit[spot]! > 0))
    .filter((spots) => spots.length > 0);
  const error = free.length > 1 ? correctForOverlap(free, unhit, total, style.touching) : 1;
  for (const spots of position.spots) {
    for (const spot of spots) {
      hit[spot]! /= total;
      unhit[spot]! /= total;
    }
  }
  return { total: total * error, hit, unhit };
}
