import type { Spacing } from "../engine";
import { type Edges, endRun, noEdges, packed } from "./edges";
import { closedIn, FREE, firstSlotIn, leftIn, stateOf } from "./rowStates";

/** All that decides how one row can lead to the next. No shot is part of it, so many positions have the same. */
export interface RowRules {
  readonly width: number;
  readonly spacing: Spacing;
  readonly lengths: readonly number[];
  /** By ship, a bit for each earlier ship that it could change places with. Those are placed before it. */
  readonly after: readonly number[];
  /** The most ships that may lie down the board, up to two. */
  readonly mostDown: number;
}

/** The ways to lay ships across a row, by number. Each adds one ship to the right of an earlier fill, or has no ships. */
export interface Fills {
  /** By fill, 1 if it has no ships. */
  readonly isBare: Float64Array;
  /** By fill, the columns that were open, and stay empty. */
  readonly empty: Int32Array;
  /** From fill to fill, weighted by the ship added and its column. */
  readonly additions: Edges;
  /** From each fill to its move. All have weight 0. */
  readonly toMoves: Edges;
  readonly moveCount: number;
}

/** Fills that leave the same to the next row are one move. A state's moves are numbered consecutively. */
export interface Moves {
  readonly first: number;
  readonly end: number;
}

export interface RowMoves {
  readonly movesFor: (left: number, closed: number) => Moves;
  /** By move, the ships that it leaves and the columns that it closes, as a state. */
  readonly effects: readonly number[];
  /** The fills of every move that has been asked for. */
  readonly fills: () => Fills;
}

/** These columns, and those that a ship on them keeps other ships from. */
export const around = ({ width, spacing }: RowRules, columns: number): number =>
  spacing === "apart" ? (columns | (columns << 1) | (columns >> 1)) & ((1 << width) - 1) : columns;

export const isNext = ({ after }: RowRules, ship: number, left: number): boolean =>
  (left & (1 << ship)) !== 0 && (left & after[ship]!) === 0;

/** Once no ship can start down, a gap that is too short for every ship left might as well be closed. */
export function withShortGaps({ width, lengths }: RowRules, state: number): number {
  if (firstSlotIn(state) === FREE) return state;
  const left = leftIn(state);
  const closed = closedIn(state);
  const all = (1 << width) - 1;
  let shortest = width + 1;
  for (let ship = 0; ship < lengths.length; ship++) {
    if (left & (1 << ship)) shortest = Math.min(shortest, lengths[ship]!);
  }
  let starts = all;
  for (let i = 0; i < shortest; i++) starts &= (all & ~closed) >> i;
  let open = 0;
  for (let i = 0; i < shortest; i++) open |= starts << i;
  return state | stateOf(0, all & ~open, FREE, FREE);
}

export function rowMovesOf(rules: RowRules): RowMoves {
  const { width, lengths, spacing } = rules;
  const additions = noEdges();
  const bare: number[] = [];
  /** By fill: the ships that it leaves, the columns that it takes or leaves empty, and its move. */
  const lefts: number[] = [];
  const takens: number[] = [];
  const empty: number[] = [];
  const moves: number[] = [];
  const effects: number[] = [];
  /** By effect, the latest move to have it. */
  const latest = new Int32Array(1 << (width + lengths.length)).fill(-1);
  const known = new Map<number, Moves>();

  function list(ships: number, closed: number): Moves {
    const first = effects.length;
    bare.push(lefts.length);
    takens.push(0);
    // The list of fills grows as it is read.
    for (let fill = lefts.push(ships) - 1; fill < lefts.length; fill++) {
      const left = lefts[fill]!;
      const taken = takens[fill]!;
      const near = around(rules, taken);
      const effect = stateOf(left, spacing === "apart" && left ? near : 0, FREE, FREE);
      if (latest[effect]! < first) latest[effect] = effects.push(effect) - 1;
      moves.push(latest[effect]!);
      empty.push(~(closed | taken));
      for (let ship = 0; ship < lengths.length; ship++) {
        if (!isNext(rules, ship, left)) continue;
        const length = lengths[ship]!;
        for (let column = 32 - Math.clz32(near); column + length <= width; column++) {
          const squares = ((1 << length) - 1) << column;
          if (squares & closed) continue;
          additions.to.push(lefts.push(left ^ (1 << ship)) - 1);
          additions.via.push(ship * width + column);
          takens.push(taken | squares);
        }
      }
      endRun(additions, fill);
    }
    return { first, end: effects.length };
  }

  function movesFor(left: number, closed: number): Moves {
    const key = (left << width) | closed;
    if (!known.has(key)) known.set(key, list(left, closed));
    return known.get(key)!;
  }

  function fills(): Fills {
    const isBare = new Float64Array(empty.length);
    for (const fill of bare) isBare[fill] = 1;
    const each = new Int32Array(moves.length + 1);
    for (let fill = 0; fill < each.length; fill++) each[fill] = fill;
    const toMoves = packed({
      from: each.subarray(0, -1),
      starts: each,
      to: moves,
      via: new Int32Array(moves.length),
    });
    return {
      isBare,
      empty: new Int32Array(empty),
      additions: packed(additions),
      toMoves,
      moveCount: effects.length,
    };
  }

  return { movesFor, effects, fills };
}
