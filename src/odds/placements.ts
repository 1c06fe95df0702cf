import { columnOf, indexOf, LENGTHS, PLACEMENTS, type PlacedShip, rowOf, SHIPS, STEPS } from "../engine";

// The hot loops know a placement only by its number, its "spot". These tables say what each number means.

export const SPOTS: readonly PlacedShip[] = SHIPS.flatMap((ship) => PLACEMENTS[ship]);

/** By ship number, where that ship's spots begin; and then where the last ship's end. */
export const FIRST_SPOT: readonly number[] = [
  ...SHIPS.map((ship) => SPOTS.findIndex((spot) => spot.ship === ship)),
  SPOTS.length,
];

/** The indices of the squares under each spot. */
export const CELLS: readonly (readonly number[])[] = SPOTS.map(({ squares }) => squares.map(indexOf));

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const BOXES: readonly Box[] = SPOTS.map(({ ship, from, direction }) => {
  const [columns, rows] = STEPS[direction];
  const [left, top] = [columnOf(from), rowOf(from)];
  return { left, top, right: left + columns * (LENGTHS[ship] - 1), bottom: top + rows * (LENGTHS[ship] - 1) };
});

const CLEAR = 0;
export const TOUCHING = 1;
export const OVERLAPPING = 2;

let table: Uint8Array | undefined;

/** How each spot stands to each other, at `a * SPOTS.length + b`. */
export function contacts(): Uint8Array {
  if (table) return table;
  table = new Uint8Array(SPOTS.length ** 2);
  let at = 0;
  for (const a of BOXES) {
    for (const b of BOXES) {
      const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      table[at++] = gap > 1 ? CLEAR : gap === 1 ? TOUCHING : OVERLAPPING;
    }
  }
  return table;
}

export function spotOf({ ship, from, direction }: PlacedShip): number {
  return SPOTS.findIndex((spot) => spot.ship === ship && spot.from === from && spot.direction === direction);
}
