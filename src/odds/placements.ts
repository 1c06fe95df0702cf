import {
  cached,
  columnOf,
  LENGTHS,
  MOST_SIDE,
  type PlacedShip,
  placementsOn,
  rowOf,
  type Ship,
  STEPS,
  type Variant,
  variantKey,
} from "../engine";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The hot loops know a placement, and a square (a "cell"), only by number. These tables say what the numbers mean. */
export interface Tables {
  readonly variant: Variant;
  /** How many squares the board has, land included. */
  readonly cellCount: number;
  /** Every placement of every ship of the fleet, largest first. Twins share theirs. */
  readonly placements: readonly PlacedShip[];
  /** The numbers of each ship's placements, which are consecutive. */
  readonly byShip: ReadonlyMap<Ship, readonly number[]>;
  /** By placement, the squares under it. */
  readonly cells: readonly (readonly number[])[];
  readonly boxes: readonly Box[];
  /** How each placement stands to each other, at `a * placements.length + b`: `CLEAR`, `TOUCHING` or `OVERLAPPING`. */
  readonly contacts: Uint8Array;
  /** 1 where a placement covers a square, at `cell * placements.length + placement`. */
  readonly covers: Uint8Array;
}

const CLEAR = 0;
export const TOUCHING = 1;
export const OVERLAPPING = 2;

/** The most placements that one ship can have: a Destroyer's on the largest board. */
export const MOST_PLACEMENTS: number = 2 * MOST_SIDE * (MOST_SIDE - 1);

function boxOf({ ship, from, direction }: PlacedShip): Box {
  const [columns, rows] = STEPS[direction];
  const [left, top] = [columnOf(from), rowOf(from)];
  return { left, top, right: left + columns * (LENGTHS[ship] - 1), bottom: top + rows * (LENGTHS[ship] - 1) };
}

function cellsOf({ left, top, right, bottom }: Box, columns: number): readonly number[] {
  const cells: number[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push(y * columns + x);
  return cells;
}

/** Marks how one box stands to those before it, and they to it. */
function markContacts(a: number, boxes: readonly Box[], contacts: Uint8Array): void {
  const { left, top, right, bottom } = boxes[a]!;
  for (let b = 0; b <= a; b++) {
    const box = boxes[b]!;
    if (box.top > bottom + 1 || box.bottom < top - 1 || box.left > right + 1 || box.right < left - 1)
      continue;
    const isBeside = box.top > bottom || box.bottom < top || box.left > right || box.right < left;
    contacts[a * boxes.length + b] = contacts[b * boxes.length + a] = isBeside ? TOUCHING : OVERLAPPING;
  }
}

function contactsOf(boxes: readonly Box[]): Uint8Array {
  const contacts = new Uint8Array(boxes.length ** 2).fill(CLEAR);
  for (let a = 0; a < boxes.length; a++) markContacts(a, boxes, contacts);
  return contacts;
}

export const tablesFor: (variant: Variant) => Tables = cached(variantKey, (variant: Variant): Tables => {
  const ships = [...new Set(variant.fleet)];
  const placements = ships.flatMap((ship) => placementsOn(variant)[ship]);
  const byShip = new Map(
    ships.map((ship) => [ship, placements.flatMap((each, i) => (each.ship === ship ? i : []))]),
  );
  const boxes = placements.map(boxOf);
  const cells = boxes.map((box) => cellsOf(box, variant.columns));
  const cellCount = variant.columns * variant.rows;
  const covers = new Uint8Array(cellCount * placements.length);
  cells.forEach((under, placement) => {
    for (const cell of under) covers[cell * placements.length + placement] = 1;
  });
  return { variant, cellCount, placements, byShip, cells, boxes, contacts: contactsOf(boxes), covers };
});

/** A placement's number. It goes by the squares, since a Gunboat is the same across and down. */
export function numberOf({ placements }: Tables, { ship, squares }: PlacedShip): number {
  return placements.findIndex(
    (each) => each.ship === ship && each.from === squares[0] && each.squares.at(-1) === squares.at(-1),
  );
}

/** Adds up, for each square, the values of the placements that cover it. */
export function sumBySquare({ cells, cellCount }: Tables, byPlacement: ArrayLike<number>): number[] {
  const sums = new Array<number>(cellCount).fill(0);
  cells.forEach((under, placement) => {
    for (const cell of under) sums[cell]! += byPlacement[placement]!;
  });
  return sums;
}
