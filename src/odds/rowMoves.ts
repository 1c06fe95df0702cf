import type { Spacing } from "../engine";

/** All that decides how one row can lead to the next. No shot is part of it, so many positions have the same. */
export interface RowRules {
  readonly width: number;
  readonly spacing: Spacing;
  readonly lengths: readonly number[];
  /** By ship, a bit for each earlier ship that it could change places with. Those are placed before it. */
  readonly after: readonly number[];
}

/** A way to lay ships across a row. Each adds one ship to the right of an earlier fill, or has no ships. */
export interface Fills {
  /** The earlier fill. One with no ships has -1. */
  readonly before: number[];
  /** The ship added and its column, as `ship * width + column`. */
  readonly added: number[];
  readonly taken: number[];
  /** The columns that were open, and stay empty. */
  readonly empty: number[];
  readonly move: number[];
}

/** Fills that leave the same to the next row are one move. */
export interface Move {
  readonly id: number;
  readonly left: number;
  readonly closes: number;
}

export interface RowMoves {
  readonly fills: Fills;
  readonly moves: readonly Move[];
  /** Adds to `fills` and `moves` when it is first asked. */
  readonly movesFor: (left: number, closed: number) => readonly Move[];
}

/** These columns, and those that a ship on them keeps other ships from. */
export const around = ({ width, spacing }: RowRules, columns: number): number =>
  spacing === "apart" ? (columns | (columns << 1) | (columns >> 1)) & ((1 << width) - 1) : columns;

export const isNext = ({ after }: RowRules, ship: number, left: number): boolean =>
  (left & (1 << ship)) !== 0 && (left & after[ship]!) === 0;

/** These columns, and any gap between them that is too short for a ship that is left. */
export function withShortGaps({ width, lengths }: RowRules, left: number, closed: number): number {
  const all = (1 << width) - 1;
  let shortest = width + 1;
  for (let ship = 0; ship < lengths.length; ship++) {
    if (left & (1 << ship)) shortest = Math.min(shortest, lengths[ship]!);
  }
  let starts = all;
  for (let i = 0; i < shortest; i++) starts &= (all & ~closed) >> i;
  let open = 0;
  for (let i = 0; i < shortest; i++) open |= starts << i;
  return all & ~open;
}

export function rowMovesOf(rules: RowRules): RowMoves {
  const { width, lengths, spacing } = rules;
  const gap = spacing === "apart" ? 1 : 0;
  const fills: Fills = { before: [], added: [], taken: [], empty: [], move: [] };
  const moves: Move[] = [];
  const known = new Map<number, readonly Move[]>();

  function list(ships: number, closed: number): readonly Move[] {
    const found = new Map<number, Move>();
    function extend(before: number, added: number, left: number, taken: number, from: number): void {
      const closes = gap && left ? around(rules, taken) : 0;
      const key = (left << width) | closes;
      if (!found.has(key)) {
        moves.push({ id: moves.length, left, closes });
        found.set(key, moves.at(-1)!);
      }
      const fill = fills.before.push(before) - 1;
      fills.added.push(added);
      fills.taken.push(taken);
      fills.empty.push(~(closed | taken));
      fills.move.push(found.get(key)!.id);
      lengths.forEach((length, ship) => {
        if (!isNext(rules, ship, left)) return;
        for (let column = from; column + length <= width; column++) {
          const squares = ((1 << length) - 1) << column;
          if (squares & closed) continue;
          extend(fill, ship * width + column, left ^ (1 << ship), taken | squares, column + length + gap);
        }
      });
    }
    extend(-1, 0, ships, 0, 0);
    return [...found.values()];
  }

  function movesFor(left: number, closed: number): readonly Move[] {
    const key = (left << width) | closed;
    if (!known.has(key)) known.set(key, list(left, closed));
    return known.get(key)!;
  }

  return { fills, moves, movesFor };
}
