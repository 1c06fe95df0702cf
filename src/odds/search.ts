import { type Random, SHIPS, SQUARES } from "../engine";
import { CELLS, contacts, SPOTS } from "./placements";
import type { Position } from "./position";

/** The spots still open to one ship, with their weights. Only the first `length` count. */
export interface Options {
  readonly spots: Int16Array;
  readonly weights: Float64Array;
  length: number;
  total: number;
}

export interface Search {
  /** What a fleet counts for: the product of its spots' weights, and of `touching` for each pair that touch. */
  readonly weights: ArrayLike<number>;
  readonly touching: number;
  /** The most ships that `finish` can take. Any more are placed one by one first. */
  readonly mostFree: number;
  /** Totals the ways to place ships that cover no hit, and adds `scale` times each spot's part to `bySpot`. */
  readonly finish: (free: readonly Options[], scale: number, bySpot: Float64Array) => number;
  /** Follows only about this many branches, chosen by chance. Without it, all are followed. */
  readonly sample?: { readonly budget: number; readonly random: Random };
}

export interface Totals {
  readonly total: number;
  readonly bySpot: Float64Array;
}

const emptyOptions = (): Options => ({
  spots: new Int16Array(180),
  weights: new Float64Array(180),
  length: 0,
  total: 0,
});

/** Scratch space: one list for each ship left, by the number of ships left. */
const LEVELS = Array.from({ length: SHIPS.length + 1 }, (_, left) =>
  Array.from({ length: left }, emptyOptions),
);

const COVERS = new Uint8Array(SQUARES.length * SPOTS.length);
CELLS.forEach((cells, spot) => {
  for (const cell of cells) COVERS[cell * SPOTS.length + spot] = 1;
});

/** Copies the options that can lie with the spot whose contacts are at `row`. */
function narrow(from: Options, to: Options, table: Uint8Array, row: number, factors: Float64Array): void {
  let length = 0;
  let total = 0;
  for (let i = 0; i < from.length; i++) {
    const spot = from.spots[i]!;
    const weight = from.weights[i]! * factors[table[row + spot]!]!;
    to.spots[length] = spot;
    to.weights[length] = weight;
    total += weight;
    if (weight > 0) length++;
  }
  to.length = length;
  to.total = total;
}

/** Sums over every way of assigning ships to the hits, and leaves the ships that are left over to `finish`. */
export function search(
  { spots, hits }: Position,
  { weights, touching, mostFree, finish, sample }: Search,
): Totals {
  const table = contacts();
  const factors = Float64Array.of(1, touching, 0);
  const bySpot = new Float64Array(SPOTS.length);

  function place(
    left: number,
    ship: number,
    i: number,
    uncovered: readonly number[],
    scale: number,
    budget: number,
  ): number {
    const lists = LEVELS[left]!;
    const rest = LEVELS[left - 1]!;
    const spot = lists[ship]!.spots[i]!;
    const weight = lists[ship]!.weights[i]!;
    for (let k = 0; k < left - 1; k++) {
      narrow(lists[k < ship ? k : k + 1]!, rest[k]!, table, spot * SPOTS.length, factors);
      if (rest[k]!.length === 0) return 0;
    }
    const still =
      uncovered.length === 0 ? uncovered : uncovered.filter((cell) => !COVERS[cell * SPOTS.length + spot]);
    const ways = weight * visit(left - 1, still, scale * weight, budget);
    bySpot[spot]! += scale * ways;
    return ways;
  }

  function visit(left: number, uncovered: readonly number[], scale: number, budget: number): number {
    const lists = LEVELS[left]!;
    const hit = uncovered[0];
    if (hit === undefined && left <= mostFree) return left === 0 ? 1 : finish(lists, scale, bySpot);

    // Each choice is a ship and an index into its options, packed in one number.
    const choices: number[] = [];
    for (let ship = 0; ship < (hit === undefined ? 1 : left); ship++) {
      const { spots: open, length } = lists[ship]!;
      for (let i = 0; i < length; i++) {
        if (hit === undefined || COVERS[hit * SPOTS.length + open[i]!]) choices.push((ship << 8) | i);
      }
    }
    const stride = Math.max(1, choices.length / Math.max(1, budget));
    const share = (budget * stride) / choices.length;
    let sum = 0;
    for (let at = sample && stride > 1 ? sample.random() * stride : 0; at < choices.length; at += stride) {
      const choice = choices[Math.floor(at)]!;
      sum += stride * place(left, choice >> 8, choice & 255, uncovered, scale * stride, share);
    }
    return sum;
  }

  spots.forEach((agreeing, ship) => {
    const options = LEVELS[SHIPS.length]![ship]!;
    options.length = agreeing.length;
    options.total = 0;
    for (let i = 0; i < agreeing.length; i++) {
      options.spots[i] = agreeing[i]!;
      options.weights[i] = weights[agreeing[i]!]!;
      options.total += options.weights[i]!;
    }
  });
  return { total: visit(SHIPS.length, hits, 1, sample?.budget ?? Infinity), bySpot };
}

/** A `finish` that takes no account of the free ships getting in each other's way. For one ship, it is exact. */
export function independently(free: readonly Options[], scale: number, bySpot: Float64Array): number {
  let ways = 1;
  for (const { total } of free) ways *= total;
  for (const { spots, weights, length, total } of free) {
    const share = (scale * ways) / total;
    for (let i = 0; i < length; i++) bySpot[spots[i]!]! += share * weights[i]!;
  }
  return ways;
}
