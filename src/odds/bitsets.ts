import { OVERLAPPING, TOUCHING } from "./placements";
import type { Position } from "./position";

/** One ship, or several twins afloat, and the words of a bitset that hold its placements. */
export interface Group {
  /** A bit for each of its ships, by their places in `Position.ships`. */
  readonly ships: number;
  readonly start: number;
  readonly end: number;
}

/** Sets of a position's placements, as bits, so that the sampler can keep one for each of thousands of fleets. */
export interface Bitsets {
  readonly words: number;
  readonly groups: readonly Group[];
  /** By bit. */
  readonly placements: Int16Array;
  readonly all: Int32Array;
  /** By hit, the placements that cover it. */
  readonly covering: readonly Int32Array[];
  /** The placements whose entry in a table is not 0. */
  readonly markedIn: (table: Uint8Array) => Int32Array;
  /** The placements that can lie with the one at this bit. */
  readonly clearOf: (bit: number) => Int32Array;
  /** The weight of a group's placements that are in both `mask` and the set that starts at `sets[at]`. */
  readonly weigh: (group: Group, sets: Int32Array, at: number, mask: Int32Array) => number;
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** The weight of every value of every byte of a set. */
function weighBytes(placements: Int16Array, weights: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(32 * placements.length);
  for (let byte = 0; byte < placements.length / 8; byte++) {
    for (let value = 1; value < 256; value++) {
      const weight = weights[placements[8 * byte + lowestBit(value)]!]!;
      sums[256 * byte + value] = sums[256 * byte + (value & (value - 1))]! + weight;
    }
  }
  return sums;
}

export function bitsetsOf(
  { tables, ships, hits }: Position,
  weights: ArrayLike<number>,
  isApart: boolean,
): Bitsets {
  const lists = [...new Set(ships)];
  let words = 0;
  const groups = lists.map((list): Group => {
    const start = words;
    words += Math.ceil(list.length / 32);
    return {
      ships: ships.reduce((bits, ship, i) => (ship === list ? bits | (1 << i) : bits), 0),
      start,
      end: words,
    };
  });
  const placements = new Int16Array(32 * words);
  const all = new Int32Array(words);
  lists.forEach((list, group) => {
    const first = 32 * groups[group]!.start;
    placements.set(list, first);
    for (let bit = first; bit < first + list.length; bit++) all[bit >> 5]! |= 1 << bit;
  });

  /** The placements whose entry in a row of `table` is less than `limit`. */
  function below(limit: number, table: Uint8Array, row: number): Int32Array {
    const set = new Int32Array(words);
    const at = row * tables.placements.length;
    for (let bit = 0; bit < placements.length; bit++) {
      if (table[at + placements[bit]!]! < limit) set[bit >> 5]! |= 1 << bit;
    }
    return set;
  }

  const clear = new Array<Int32Array | undefined>(placements.length).fill(undefined);
  const sums = weighBytes(placements, weights);
  return {
    words,
    groups,
    placements,
    all,
    covering: hits.map((hit) => below(1, tables.covers, hit).map((word) => ~word)),
    markedIn: (table) => below(1, table, 0).map((word) => ~word),
    clearOf(bit) {
      clear[bit] ??= below(isApart ? TOUCHING : OVERLAPPING, tables.contacts, placements[bit]!);
      return clear[bit];
    },
    weigh({ start, end }, sets, at, mask) {
      let total = 0;
      for (let word = start; word < end; word++) {
        const bits = sets[at + word]! & mask[word]!;
        if (bits === 0) continue;
        const row = word << 10;
        total +=
          sums[row + (bits & 255)]! +
          sums[row + 256 + ((bits >> 8) & 255)]! +
          sums[row + 512 + ((bits >> 16) & 255)]! +
          sums[row + 768 + (bits >>> 24)]!;
      }
      return total;
    },
  };
}
