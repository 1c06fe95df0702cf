import { cached, MOST_SIDE, variantKey } from "../../engine";
import type { Tables } from "../../odds/placements";

/** The unhit ships of one name: where they could lie, and how many of that name are afloat. */
export interface FreeShips {
  readonly placements: readonly number[];
  readonly twins: number;
}

// Four running sums, one for each corner of a box, tell in four look-ups how much of a ship meets any box.
// Coordinates are shifted by PAD, so that looking just outside the grid needs no test.
const PAD = 2;
const SIDE = MOST_SIDE + PAD + 1;
const AREA = SIDE * SIDE;
const at = (corner: number, x: number, y: number): number => corner * AREA + (y + PAD) * SIDE + x + PAD;

const lookUpsFor = cached(
  ({ variant }: Tables) => variantKey(variant),
  ({ boxes }) => {
    const within = (reach: number): Int16Array =>
      Int16Array.from(
        boxes.flatMap(({ left, top, right, bottom }) => {
          const [before, above, end, foot] = [
            left - reach - 1,
            top - reach - 1,
            right + reach,
            bottom + reach,
          ];
          return [at(0, end, foot), at(1, before, foot), at(2, end, above), at(3, before, above)];
        }),
      );
    const corners = boxes.flatMap(({ left, top, right, bottom }) => [
      at(0, left, top),
      at(1, right, top),
      at(2, left, bottom),
      at(3, right, bottom),
    ]);
    return { corners: Int16Array.from(corners), overlap: within(0), near: within(1) };
  },
);

const sums = new Float64Array(4 * AREA);

function sumCorners(corners: Int16Array, { placements, twins }: FreeShips, chances: Float64Array): void {
  const table = sums.fill(0);
  for (const placement of placements) {
    const chance = chances[placement]! / twins;
    for (let corner = 4 * placement; corner < 4 * placement + 4; corner++) table[corners[corner]!]! += chance;
  }
  for (let corner = 0; corner < 4; corner++) {
    for (let y = 0; y <= MOST_SIDE; y++) {
      let row = 0;
      for (let i = at(corner, 0, y), end = i + MOST_SIDE; i <= end; i++) {
        row += table[i]!;
        table[i] = row + table[i - SIDE]!;
      }
    }
  }
}

function meeting(where: Int16Array, placement: number): number {
  const i = 4 * placement;
  return sums[where[i]!]! - sums[where[i + 1]!]! - sums[where[i + 2]!]! + sums[where[i + 3]!]!;
}

/**
 * Corrects chances that were worked out as if the unhit ships could not get in each other's way: each placement is
 * scaled by the room that the others leave it. Returns the factor by which the total was out.
 */
export function correctToFirstOrder(
  tables: Tables,
  free: readonly FreeShips[],
  chances: Float64Array,
  touching: number,
): number {
  const { corners, overlap, near } = lookUpsFor(tables);
  const room = new Float64Array(chances.length).fill(1);
  for (const other of free) {
    sumCorners(corners, other, chances);
    for (const ships of free) {
      for (let rivals = other.twins - Number(ships === other); rivals > 0; rivals--) {
        for (const placement of ships.placements) {
          const beside = touching === 1 ? 0 : (touching - 1) * meeting(near, placement);
          room[placement]! *= Math.max(1e-6, 1 + beside - touching * meeting(overlap, placement));
        }
      }
    }
  }
  let error = 1;
  for (const { placements } of free) {
    let before = 0;
    let after = 0;
    for (const placement of placements) {
      before += chances[placement]!;
      after += chances[placement]! * room[placement]!;
    }
    for (const placement of placements) chances[placement]! *= (room[placement]! * before) / after;
    // Each pair of ships is met twice, once from either side.
    error *= (after / before) ** (before / 2);
  }
  return error;
}
