import { LENGTHS, type Spacing } from "../engine";
import type { Count } from "./count";
import { carry, carryBack } from "./edges";
import { keptApart, type Position } from "./position";
import { type RowGraph, rowGraphFor } from "./rowGraph";
import type { Fills, RowRules } from "./rowMoves";
import { type Row, rowsOf } from "./rows";

// Counts a row at a time, merging the ways that leave the same ships to place and the same squares taken ahead. Ships
// that lie down the board make such states many. But of five ships, either two at most lie down or two at most lie
// across. So the board is counted as it is and then turned, each time with no more than two ships down.
// Gunboats lie neither way, so a fleet that has them needs fewer still.

export const SHIPS_BY_ROWS = 5;

/** The ways to lay ships across a row. */
interface Filling {
  /** By fill: 1 if each of its ships can lie where it does, and 1 if it also leaves no hit empty. */
  readonly fits: Float64Array;
  readonly agrees: Float64Array;
  /** By move, how many of its fills agree. */
  readonly ways: Float64Array;
}

/** A row, with what the way down the board has found there. */
interface Layer {
  readonly row: Row;
  readonly filling: Filling;
  /** By node, the ways to reach it in this row, and in the next. */
  readonly waysIn: Float64Array;
  readonly next: Float64Array;
}

/** By ship and column, the fleets in which it starts there in one row. They hold only where the row lets it start. */
type Starts = Pick<Row, "across" | "down">;

const UNWEIGHTED = Float64Array.of(1);

/** Rules out the nodes or fills that leave a hit empty. */
function requireHits({ hits }: Row, empty: Int32Array, ways: Float64Array): void {
  if (hits) for (let i = 0; i < empty.length; i++) if (hits & empty[i]!) ways[i] = 0;
}

function fillingOf(fills: Fills, row: Row): Filling {
  const fits = fills.isBare.slice();
  carry(fills.additions, row.across, fits, fits);
  const agrees = row.hits ? fits.slice() : fits;
  requireHits(row, fills.empty, agrees);
  const ways = new Float64Array(fills.moveCount);
  carry(fills.toMoves, UNWEIGHTED, agrees, ways);
  return { fits, agrees, ways };
}

const fillAlike = (a: Row, b: Row): boolean =>
  a.hits === b.hits && a.across.every((fits, i) => fits === b.across[i]);

/** Takes the ways to reach each node through the next row. */
function advance(
  { fills, descents, steps, endings, empty }: RowGraph,
  row: Row,
  above: readonly Layer[],
): Layer {
  const waysIn = above.at(-1)?.next ?? new Float64Array(empty.length).fill(1, 0, 1);
  for (const edges of [...descents.left, ...descents.alone, ...descents.right])
    carry(edges, row.down, waysIn, waysIn);
  // No descent covers a closed column, so `retreat` has no need of the ways that are lost here.
  requireHits(row, empty, waysIn);

  const filling = above.find((layer) => fillAlike(layer.row, row))?.filling ?? fillingOf(fills, row);
  const next = new Float64Array(waysIn.length);
  for (const edges of steps) carry(edges, filling.ways, waysIn, next);
  for (const edges of endings) carry(edges, UNWEIGHTED, next, next);
  return { row, filling, waysIn, next };
}

/** `advance` in reverse: takes the ways to finish from the row below, and adds those from this row to `waysOut`. */
function retreat(
  { fills, descents, steps, endings }: RowGraph,
  { row, filling: { fits, agrees, ways }, waysIn, next }: Layer,
  below: Float64Array,
  waysOut: Float64Array,
): Starts {
  const unused = new Float64Array(1);
  const byMove = new Float64Array(ways.length);
  for (const edges of endings.toReversed()) carryBack(edges, UNWEIGHTED, next, below, below, unused);
  for (const edges of steps) carryBack(edges, ways, waysIn, below, waysOut, byMove);

  const across = new Float64Array(row.across.length);
  const byFill = new Float64Array(fits.length);
  carryBack(fills.toMoves, UNWEIGHTED, agrees, byMove, byFill, unused);
  carryBack(fills.additions, row.across, fits, byFill, byFill, across);

  const down = new Float64Array(row.down.length);
  for (const edges of [...descents.right, ...descents.alone])
    carryBack(edges, row.down, waysIn, waysOut, waysOut, down);
  // The descents on the left were taken before those alone had added to `waysIn`.
  const undo = row.down.map((weight) => -weight);
  for (const edges of descents.alone) carry(edges, undo, waysIn, waysIn);
  for (const edges of descents.left) carryBack(edges, row.down, waysIn, waysOut, waysOut, down);
  return { across, down };
}

/** The fleets that have no more than `mostDown` ships down. */
function countRows(position: Position, isTurned: boolean, rules: Omit<RowRules, "width">): Count {
  const { cellCount, variant } = position.tables;
  const onSquare = new Array<number>(cellCount).fill(0);
  if (rules.mostDown < 0) return { total: 0, onSquare };
  const rows = rowsOf(position, isTurned);
  const width = cellCount / rows.length;
  const graph = rowGraphFor({ ...rules, width });
  const byNode = (): Float64Array => new Float64Array(graph.empty.length);
  const layers: Layer[] = [];
  for (const row of rows) layers.push(advance(graph, row, layers));

  const cellAt = (x: number, y: number): number => (isTurned ? x * variant.columns + y : y * width + x);
  let [below, waysOut] = [byNode(), byNode()];
  for (const node of graph.complete) below[node] = 1;
  for (let y = rows.length - 1; y >= 0; y--) {
    const { across, down } = retreat(graph, layers[y]!, below, waysOut.fill(0));
    for (let start = 0; start < across.length; start++) {
      const x = start % width;
      for (let i = 0; i < rules.lengths[Math.floor(start / width)]!; i++) {
        if (rows[y]!.across[start]) onSquare[cellAt(x + i, y)]! += across[start]!;
        if (rows[y]!.down[start]) onSquare[cellAt(x, y + i)]! += down[start]!;
      }
    }
    [below, waysOut] = [waysOut, below];
  }
  return { total: below[0]!, onSquare };
}

/** Ships that can lie on the same squares are placed in one order, which stands for `orders`. */
function orderOf({ tables, ships }: Position): { after: readonly number[]; orders: number } {
  const kinds = ships.map((ship) => ship.map((placement) => tables.cells[placement]).join(" "));
  const earlier = kinds.map((kind, i) => kinds.flatMap((other, j) => (j < i && other === kind ? j : [])));
  return {
    after: earlier.map((alike) => alike.reduce((bits, ship) => bits | (1 << ship), 0)),
    orders: earlier.reduce((product, { length }) => product * (length + 1), 1),
  };
}

/** As `count`, for a fleet of five. The shots can only make it less work. */
export function countByRows(given: Position, spacing: Spacing): Count {
  const position = spacing === "apart" ? keptApart(given) : given;
  const { byShip, variant } = position.tables;
  const { columns, rows, fleet } = variant;
  const lengths = [...byShip.keys()].flatMap((ship) =>
    fleet.flatMap((each) => (each === ship ? LENGTHS[ship] : [])),
  );
  const { after, orders } = orderOf(position);
  const rules = { spacing, lengths, after };
  const turning = lengths.filter((length) => length > 1).length;
  // Narrow rows have fewer states, so they take the larger share.
  const narrow = countRows(position, columns > rows, { ...rules, mostDown: Math.floor(turning / 2) });
  const wide = countRows(position, columns <= rows, { ...rules, mostDown: Math.floor((turning - 1) / 2) });
  return {
    total: orders * (narrow.total + wide.total),
    onSquare: narrow.onSquare.map((fleets, cell) => orders * (fleets + wide.onSquare[cell]!)),
  };
}
