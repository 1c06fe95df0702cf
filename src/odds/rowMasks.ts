import type { Position } from "./position";

/** One row of a position, as a bit for each column. */
export interface Row {
  readonly hits: number;
  /** By ship, where it can start. */
  readonly across: readonly number[];
  readonly down: readonly number[];
}

/** A position's rows or, if it is turned, its columns. */
export function rowsOf({ tables, ships, hits }: Position, isTurned: boolean): readonly Row[] {
  const { columns, rows } = tables.variant;
  function masksOf(cells: readonly number[]): readonly number[] {
    const masks = new Array<number>(isTurned ? columns : rows).fill(0);
    for (const cell of cells) {
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      masks[isTurned ? x : y]! |= 1 << (isTurned ? y : x);
    }
    return masks;
  }

  // A Gunboat lies across the board as given, and so down the turned one.
  const liesAcross = (placement: number): boolean =>
    (tables.boxes[placement]!.top === tables.boxes[placement]!.bottom) !== isTurned;
  const startsOf = (placements: readonly number[]): readonly number[] =>
    masksOf(placements.map((placement) => tables.cells[placement]![0]!));
  const across = ships.map((ship) => startsOf(ship.filter(liesAcross)));
  const down = ships.map((ship) => startsOf(ship.filter((placement) => !liesAcross(placement))));
  return masksOf(hits).map((mask, row) => ({
    hits: mask,
    across: across.map((masks) => masks[row]!),
    down: down.map((masks) => masks[row]!),
  }));
}
