import type { Position } from "./position";

/** One row of a position. */
export interface Row {
  /** A bit for each column. */
  readonly hits: number;
  /** 1 where a ship can start, at `ship * width + column`. A Gunboat always lies across. */
  readonly across: Float64Array;
  readonly down: Float64Array;
}

/** A position's rows or, if it is turned, its columns. */
export function rowsOf({ tables, ships, hits }: Position, isTurned: boolean): readonly Row[] {
  const { columns } = tables.variant;
  const width = isTurned ? tables.variant.rows : columns;
  const rows = Array.from({ length: tables.cellCount / width }, () => ({
    hits: 0,
    across: new Float64Array(ships.length * width),
    down: new Float64Array(ships.length * width),
  }));
  for (const cell of hits) {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    rows[isTurned ? x : y]!.hits |= 1 << (isTurned ? y : x);
  }
  ships.forEach((placements, ship) => {
    for (const placement of placements) {
      const { left, top, right, bottom } = tables.boxes[placement]!;
      const { across, down } = rows[isTurned ? left : top]!;
      const starts = (isTurned ? left === right : top === bottom) ? across : down;
      starts[ship * width + (isTurned ? top : left)] = 1;
    }
  });
  return rows;
}
