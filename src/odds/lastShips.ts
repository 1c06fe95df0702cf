import type { Spacing } from "../engine";
import { type Features, featuresFor } from "./features";
import type { Options } from "./options";
import { MOST_PLACEMENTS, type Tables } from "./placements";
import { independently, type Search } from "./search";

// Counts the ways to place the last two or three ships without trying them: all ways, less the clashing pairs,
// plus the pairs of clashes, less the trios in which all clash. `features.ts` says how clashes are counted.
// Nearly all the time goes in `scatter` and `gather`, so several small counts share each 32-bit number.

/** Ship `k`'s ten bits of a packed count. */
const part = (packed: number, k: number): number => (packed >> (10 * k)) & 1023;

/** Adds each option's value to each of its features. */
function scatter(
  { all, starts }: Features,
  { placements, length }: Options,
  values: Int32Array,
  into: Int32Array,
): void {
  const count = starts[placements[0]! + 1]! - starts[placements[0]!]!;
  for (let i = 0; i < length; i++) {
    const value = values[i]!;
    let f = starts[placements[i]!]!;
    const last = f + count - 1;
    // A box has an odd number of features. Two at a time is measurably faster.
    for (; f < last; f += 2) {
      const one = all[f]!;
      const two = all[f + 1]!;
      into[one] = (into[one]! + value) | 0;
      into[two] = (into[two]! + value) | 0;
    }
    into[all[last]!] = (into[all[last]!]! + value) | 0;
  }
}

/** Gives each option the signed sum over its features. */
function gather(
  { all, starts }: Features,
  { placements, length }: Options,
  from: Int32Array,
  sums: Int32Array,
): void {
  const count = starts[placements[0]! + 1]! - starts[placements[0]!]!;
  for (let i = 0; i < length; i++) {
    let f = starts[placements[i]!]!;
    const last = f + count - 1;
    let sum = from[all[last]!]!;
    for (; f < last; f += 2) sum = (sum + from[all[f]!]! - from[all[f + 1]!]!) | 0;
    sums[i] = sum;
  }
}

/** A `finish` for up to three ships whose placements all weigh 1. */
export function lastShipsCounter(tables: Tables, spacing: Spacing): Search["finish"] {
  const features = featuresFor(tables, spacing);
  const byShip = (size: number): Int32Array[] => [0, 1, 2].map(() => new Int32Array(size));
  /** By feature: how many placements of each ship hold it. */
  const held = new Int32Array(features.count);
  /** By ship and feature: how many placements of the next ship (low half) and the one after (high half) its placements there meet. */
  const met = byShip(features.count);
  const ruledOut = new Int32Array(features.count);
  /** By ship and option: the ways to place the other two clear of it, were they free to clash with each other. */
  const loose = byShip(MOST_PLACEMENTS);
  /** By ship: the clashing pairs of the other two. */
  const clashes = new Int32Array(3);
  const values = new Int32Array(MOST_PLACEMENTS);

  function credit({ placements, length }: Options, scale: number, byPlacement: Float64Array): number {
    let total = 0;
    for (let i = 0; i < length; i++) {
      byPlacement[placements[i]!]! += scale * values[i]!;
      total += values[i]!;
    }
    return total;
  }

  function meet(free: readonly Options[], a: number): void {
    const ship = free[a]!;
    const b = (a + 1) % 3;
    const c = (a + 2) % 3;
    const allB = free[b]!.length;
    const allC = free[c]!.length;
    const ways = loose[a]!;
    let withB = 0;
    let withC = 0;
    gather(features, ship, held, values);
    for (let i = 0; i < ship.length; i++) {
      const metB = part(values[i]!, b);
      const metC = part(values[i]!, c);
      values[i] = metB | (metC << 16);
      ways[i] = (allB - metB) * (allC - metC);
      withB += metB;
      withC += metC;
    }
    clashes[c] = withB;
    clashes[b] = withC;
    scatter(features, ship, values, met[a]!.fill(0));
  }

  /** Takes off the other two's clashes with each other, except those that an option has ruled out already. */
  function complete(ship: Options, a: number, hasTwins: boolean): void {
    const b = (a + 1) % 3;
    const c = (a + 2) % 3;
    // A twin's meetings are its sibling's, with the halves swapped.
    const byB = met[hasTwins && b === 1 ? 0 : b]!;
    const byC = met[hasTwins && c === 1 ? 0 : c]!;
    const shiftB = hasTwins && b === 1 ? 16 : 0;
    const shiftC = hasTwins && c === 1 ? 0 : 16;
    for (let f = 0; f < ruledOut.length; f++) {
      ruledOut[f] =
        ((byB[f]! >> shiftB) & 0xffff) +
        ((byC[f]! >> shiftC) & 0xffff) -
        part(held[f]!, b) * part(held[f]!, c);
    }
    gather(features, ship, ruledOut, values);
    const ways = loose[a]!;
    for (let i = 0; i < ship.length; i++) values[i]! += ways[i]! - clashes[a]!;
  }

  function pair(free: readonly Options[], a: number): void {
    const others = free[1 - a]!.length;
    gather(features, free[a]!, held, values);
    for (let i = 0; i < free[a]!.length; i++) values[i] = others - part(values[i]!, 1 - a);
  }

  const ends = Int32Array.from(tables.cells, (under) => (under[0]! << 8) | under.at(-1)!);

  function areAlike(a: Options, b: Options): boolean {
    if (a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (ends[a.placements[i]!] !== ends[b.placements[i]!]) return false;
    return true;
  }

  return (free, scale, byPlacement) => {
    if (free.length === 1) return independently(free, scale, byPlacement);
    // If two ships can lie on just the same squares, the second needs no work of its own.
    const hasTwins = free.length === 3 && areAlike(free[0]!, free[1]!);
    const distinct = free.length === 2 ? [0, 1] : hasTwins ? [0, 2] : [0, 1, 2];
    held.fill(0);
    for (const a of distinct)
      scatter(features, free[a]!, values.fill(hasTwins && a === 0 ? 1025 : 1 << (10 * a)), held);
    if (free.length === 3) for (const a of distinct) meet(free, a);

    let total = 0;
    for (const a of distinct) {
      if (free.length === 3) complete(free[a]!, a, hasTwins);
      else pair(free, a);
      total = credit(free[a]!, scale, byPlacement);
      if (hasTwins && a === 0) credit(free[1]!, scale, byPlacement);
    }
    return total;
  };
}
