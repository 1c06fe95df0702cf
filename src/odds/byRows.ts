import { LENGTHS, type Spacing } from "../engine";
import { lowestBit } from "./bitsets";
import type { Count } from "./count";
import { keptApart, type Position } from "./position";
import { type RowGraph, rowGraphFor } from "./rowGraph";
import { type Row, rowsOf } from "./rowMasks";
import type { RowRules } from "./rowMoves";

// Counts a row at a time, merging the ways that leave the same ships to place and the same squares taken ahead. Ships
// that lie down the board make such states many. But of five ships, either two at most lie down or two at most lie
// across. So the board is counted as it is and then turned, each time with no more than two ships down.

export const SHIPS_BY_ROWS = 5;

/** A row, with what the way down the board has found there. */
interface Layer {
  readonly row: Row;
  /** By state, the ways to reach it. */
  readonly waysIn: Float64Array;
  /** By fill, 1 if it agrees with the chart. */
  readonly agrees: Uint8Array;
  /** By move, how many of its fills agree. */
  readonly ways: Int32Array;
}

function layerOf({ fills, moveCount }: RowGraph, width: number, row: Row, waysIn: Float64Array): Layer {
  const { before, added, empty, move } = fills;
  const canAdd = new Uint8Array(row.across.length * width).map(
    (_, i) => (row.across[Math.floor(i / width)]! >> (i % width)) & 1,
  );
  const fits = new Uint8Array(before.length);
  const agrees = new Uint8Array(before.length);
  const ways = new Int32Array(moveCount);
  for (let fill = 0; fill < before.length; fill++) {
    fits[fill] = before[fill]! < 0 ? 1 : fits[before[fill]!]! & canAdd[added[fill]!]!;
    agrees[fill] = row.hits & empty[fill]! ? 0 : fits[fill]!;
    ways[move[fill]!]! += agrees[fill]!;
  }
  return { row, waysIn, agrees, ways };
}

/** Adds to a layer the ways in which ships start down from it. */
function descend({ descents }: RowGraph, { row, waysIn }: Layer): void {
  for (const { ship, column, from, to } of descents) {
    if (!(row.down[ship]! & (1 << column))) continue;
    for (let i = 0; i < from.length; i++) waysIn[to[i]!]! += waysIn[from[i]!]!;
  }
}

/** The ways to reach each state of the next row. */
function advance({ empty, starts, to, move }: RowGraph, { row, waysIn, ways }: Layer): Float64Array {
  const next = new Float64Array(waysIn.length);
  for (let state = 0; state < waysIn.length; state++) {
    const here = waysIn[state]!;
    if (here === 0 || row.hits & empty[state]!) continue;
    for (let i = starts[state]!, end = starts[state + 1]!; i < end; i++)
      next[to[i]!]! += here * ways[move[i]!]!;
  }
  return next;
}

/** `advance` in reverse: the ways to finish from each state. Adds to `byMove` the fleets that have any one of its fills. */
function retreat(
  { empty, starts, to, move }: RowGraph,
  { row, waysIn, ways }: Layer,
  below: Float64Array,
  byMove: Float64Array,
): Float64Array {
  const waysOut = new Float64Array(waysIn.length);
  for (let state = 0; state < waysIn.length; state++) {
    const here = waysIn[state]!;
    if (here === 0 || row.hits & empty[state]!) continue;
    let sum = 0;
    for (let i = starts[state]!, end = starts[state + 1]!; i < end; i++) {
      sum += below[to[i]!]! * ways[move[i]!]!;
      byMove[move[i]!]! += here * below[to[i]!]!;
    }
    waysOut[state] = sum;
  }
  return waysOut;
}

/** `descend` in reverse, which it undoes. Gives the fleets that have each descent. */
function ascend({ descents }: RowGraph, { row, waysIn }: Layer, waysOut: Float64Array): Float64Array {
  const fleets = new Float64Array(descents.length);
  for (let at = descents.length - 1; at >= 0; at--) {
    const { ship, column, from, to } = descents[at]!;
    if (!(row.down[ship]! & (1 << column))) continue;
    let sum = 0;
    for (let i = 0; i < from.length; i++) {
      waysIn[to[i]!]! -= waysIn[from[i]!]!;
      waysOut[from[i]!]! += waysOut[to[i]!]!;
      sum += waysIn[from[i]!]! * waysOut[to[i]!]!;
    }
    fleets[at] = sum;
  }
  return fleets;
}

/** By column, the fleets that have a ship across it in this row. */
function coveredAcross(
  { fills }: RowGraph,
  width: number,
  { agrees }: Layer,
  byMove: Float64Array,
): Float64Array {
  const { taken, move } = fills;
  const byTaken = new Float64Array(1 << width);
  for (let fill = 0; fill < taken.length; fill++)
    byTaken[taken[fill]!]! += agrees[fill]! * byMove[move[fill]!]!;
  const byColumn = new Float64Array(width);
  for (let columns = 1; columns < byTaken.length; columns++) {
    for (let bits = columns; bits; bits &= bits - 1) byColumn[lowestBit(bits)]! += byTaken[columns]!;
  }
  return byColumn;
}

/** The fleets with no more than two ships down, in all and by row and column. */
function countRows(rows: readonly Row[], rules: RowRules): { total: number; onRow: readonly Float64Array[] } {
  const { width, lengths } = rules;
  const graph = rowGraphFor(rules);
  let waysIn: Float64Array = new Float64Array(graph.empty.length).fill(1, 0, 1);
  const layers = rows.map((row) => {
    const layer = layerOf(graph, width, row, waysIn);
    descend(graph, layer);
    waysIn = advance(graph, layer);
    return layer;
  });

  const onRow: Float64Array[] = [];
  let waysOut: Float64Array = new Float64Array(graph.isComplete);
  for (const layer of layers.toReversed()) {
    const byMove = new Float64Array(graph.moveCount);
    waysOut = retreat(graph, layer, waysOut, byMove);
    onRow.unshift(coveredAcross(graph, width, layer, byMove));
    const byDescent = ascend(graph, layer, waysOut);
    graph.descents.forEach(({ ship, column }, i) => {
      for (const covered of onRow.slice(0, lengths[ship])) covered[column]! += byDescent[i]!;
    });
  }
  return { total: waysOut[0]!, onRow };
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
  const { byShip, cellCount, variant } = position.tables;
  const { columns, rows, fleet } = variant;
  const lengths = [...byShip.keys()].flatMap((ship) =>
    fleet.flatMap((each) => (each === ship ? LENGTHS[ship] : [])),
  );
  const { after, orders } = orderOf(position);
  const rules = { spacing, lengths, after };
  const upright = countRows(rowsOf(position, false), { ...rules, width: columns });
  const turned = countRows(rowsOf(position, true), { ...rules, width: rows });
  return {
    total: orders * (upright.total + turned.total),
    onSquare: Array.from({ length: cellCount }, (_, cell) => {
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      return orders * (upright.onRow[y]![x]! + turned.onRow[x]![y]!);
    }),
  };
}
