import { type Board, type BoardSize, nearestSquare, squaresOn, waterOn } from "./board";
import { cached } from "./cache";
import type { Spacing } from "./rules";
import { LENGTHS, lengthOf, SHIPS, type Ship, type ShipId, shipOf } from "./ship";
import { areClose, COLUMNS, columnOf, ROWS, rowOf, type Square, type Step } from "./square";

export const DIRECTIONS = ["across", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Readonly<Record<Direction, Step>> = { across: [1, 0], down: [0, 1] };

export const crosswise = (direction: Direction): Direction => (direction === "across" ? "down" : "across");

/** Where a ship lies: its top or left square, and the way it runs from there. */
export interface Placement {
  readonly from: Square;
  readonly direction: Direction;
}

/** A ship and its placement, with its squares worked out. */
export interface PlacedShip extends Placement {
  readonly ship: Ship;
  readonly squares: readonly Square[];
}

const runsAlong = (lines: readonly (readonly Square[])[]): ReadonlyMap<Square, readonly Square[]> =>
  new Map(lines.flatMap((line) => line.map((from, i) => [from, line.slice(i)] as const)));

/** From each square to the edge of the largest board. */
const RUNS = {
  across: runsAlong(ROWS.map((row) => COLUMNS.map((column): Square => `${column}${row}`))),
  down: runsAlong(COLUMNS.map((column) => ROWS.map((row): Square => `${column}${row}`))),
} as const;

/** The squares under a ship. Any that fall off the largest board are left out. */
export function squaresOf(ship: ShipId, { from, direction }: Placement): readonly Square[] {
  return RUNS[direction].get(from)?.slice(0, lengthOf(ship)) ?? [];
}

export function placeAt(ship: ShipId, { from, direction }: Placement): PlacedShip {
  return { ship: shipOf(ship), from, direction, squares: squaresOf(ship, { from, direction }) };
}

export const placementOf = ({ from, direction }: Placement): Placement => ({ from, direction });

/** The placement that puts a ship's `grip`th square on `square`, slid just enough to stay on the board. */
export function placementThrough(
  ship: ShipId,
  square: Square,
  direction: Direction,
  grip: number,
  board: BoardSize,
): Placement {
  const start = (line: number, step: number, lines: number): number =>
    Math.min(line - step * grip, lines - 1 - step * (lengthOf(ship) - 1));
  const [columns, rows] = STEPS[direction];
  const from = nearestSquare(
    start(columnOf(square), columns, board.columns),
    start(rowOf(square), rows, board.rows),
    board,
  );
  return { from, direction };
}

/** Every way that each ship can lie on an empty board. A Gunboat has one way for each square, and it is across. */
export const placementsOn: (board: Board) => Readonly<Record<Ship, readonly PlacedShip[]>> = cached(
  ({ columns, rows, land }: Board) => `${columns}x${rows} ${land}`,
  (board) => {
    const water = new Set(waterOn(board));
    const waysFor = (ship: Ship): readonly PlacedShip[] =>
      squaresOn(board)
        .flatMap((from) =>
          DIRECTIONS.slice(0, LENGTHS[ship]).map((direction) => placeAt(ship, { from, direction })),
        )
        .filter(
          ({ squares }) => squares.length === LENGTHS[ship] && squares.every((square) => water.has(square)),
        );
    return Object.fromEntries(SHIPS.map((ship) => [ship, waysFor(ship)])) as Record<
      Ship,
      readonly PlacedShip[]
    >;
  },
);

export function overlap(a: PlacedShip, b: PlacedShip): boolean {
  return a.squares.some((square) => b.squares.includes(square));
}

/** Whether two ships can't both lie where they do. */
export function clash(a: PlacedShip, b: PlacedShip, spacing: Spacing): boolean {
  if (spacing === "touch") return overlap(a, b);
  return a.squares.some((square) => b.squares.some((part) => areClose(square, part)));
}
