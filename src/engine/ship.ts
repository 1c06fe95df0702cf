import type { Spacing } from "./rules";
import {
  areClose,
  columnOf,
  nearestSquare,
  rowOf,
  SIZE,
  SQUARES,
  type Square,
  type Step,
  stepFrom,
} from "./square";

export const SHIPS = ["carrier", "battleship", "cruiser", "submarine", "destroyer"] as const;
export type Ship = (typeof SHIPS)[number];

export const LENGTHS: Readonly<Record<Ship, number>> = {
  carrier: 5,
  battleship: 4,
  cruiser: 3,
  submarine: 3,
  destroyer: 2,
};

export const FLEET_SQUARES: number = SHIPS.reduce((sum, ship) => sum + LENGTHS[ship], 0);

export const DIRECTIONS = ["across", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Readonly<Record<Direction, Step>> = { across: [1, 0], down: [0, 1] };

export const crosswise = (direction: Direction): Direction => (direction === "across" ? "down" : "across");

/** Where a ship lies: its top or left square, and the way it runs from there. */
export interface Placement {
  readonly from: Square;
  readonly direction: Direction;
}

/** The squares under a ship. Any that fall off the grid are left out. */
export function squaresOf(ship: Ship, { from, direction }: Placement): readonly Square[] {
  return Array.from({ length: LENGTHS[ship] }, (_, i) => stepFrom(from, STEPS[direction], i)).filter(
    (square) => square !== undefined,
  );
}

export const fitsGrid = (ship: Ship, placement: Placement): boolean =>
  squaresOf(ship, placement).length === LENGTHS[ship];

/** The placement that puts a ship's `grip`th square on `square`, slid just enough to stay on the grid. */
export function placementThrough(ship: Ship, square: Square, direction: Direction, grip: number): Placement {
  const start = (line: number, step: number): number =>
    Math.min(line - step * grip, SIZE - 1 - step * (LENGTHS[ship] - 1));
  const [columns, rows] = STEPS[direction];
  return { from: nearestSquare(start(columnOf(square), columns), start(rowOf(square), rows)), direction };
}

export function byShip<T>(make: (ship: Ship) => T): Readonly<Record<Ship, T>> {
  return Object.fromEntries(SHIPS.map((ship) => [ship, make(ship)])) as Record<Ship, T>;
}

/** A ship and its placement, with its squares worked out. */
export interface PlacedShip extends Placement {
  readonly ship: Ship;
  readonly squares: readonly Square[];
}

export function placeAt(ship: Ship, { from, direction }: Placement): PlacedShip {
  return { ship, from, direction, squares: squaresOf(ship, { from, direction }) };
}

export const placementOf = ({ from, direction }: Placement): Placement => ({ from, direction });

/** Every way that each ship can lie on an empty grid. */
export const PLACEMENTS: Readonly<Record<Ship, readonly PlacedShip[]>> = byShip((ship) =>
  SQUARES.flatMap((from) => DIRECTIONS.map((direction) => placeAt(ship, { from, direction }))).filter(
    ({ squares }) => squares.length === LENGTHS[ship],
  ),
);

export function overlap(a: PlacedShip, b: PlacedShip): boolean {
  return a.squares.some((square) => b.squares.includes(square));
}

/** Whether two ships can't both lie where they do. */
export function clash(a: PlacedShip, b: PlacedShip, spacing: Spacing): boolean {
  if (spacing === "touch") return overlap(a, b);
  return a.squares.some((square) => b.squares.some((part) => areClose(square, part)));
}
