import type { PlacedShip } from "./placement";
import type { Spacing } from "./rules";
import { COLUMNS, columnOf, rowOf, type Square } from "./square";

// Sets of squares as bits, on a grid one column and row larger than the largest board.

const WIDTH = COLUMNS.length + 1;

export const bitIndexOf = (square: Square): number => rowOf(square) * WIDTH + columnOf(square);
export const bitOf = (square: Square): bigint => 1n << BigInt(bitIndexOf(square));
export const countBits = (bits: bigint): number => bits.toString(2).replaceAll("0", "").length;

/** One way for a ship to lie. Two ships clash exactly when their footprints meet. */
export interface Way {
  readonly ship: PlacedShip;
  readonly squares: bigint;
  /** Its squares; where ships may not touch, grown by one to the right and down. */
  readonly footprint: bigint;
}

const known: Readonly<Record<Spacing, WeakMap<PlacedShip, Way>>> = {
  touch: new WeakMap(),
  apart: new WeakMap(),
};

export function wayOf(ship: PlacedShip, spacing: Spacing): Way {
  const way = known[spacing].get(ship);
  if (way) return way;
  const squares = ship.squares.reduce((bits, square) => bits | bitOf(square), 0n);
  const wider = squares | (squares << 1n);
  known[spacing].set(ship, {
    ship,
    squares,
    footprint: spacing === "touch" ? squares : wider | (wider << BigInt(WIDTH)),
  });
  return wayOf(ship, spacing);
}

export const clearOf = (taken: bigint, ways: readonly Way[]): readonly Way[] =>
  ways.filter(({ footprint }) => (footprint & taken) === 0n);
