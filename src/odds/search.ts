import { MOST_SHIPS, type Random } from "../engine";
import { emptyOptions, fill, narrow, type Options } from "./options";
import type { Position } from "./position";

/** What a fleet counts for: the product of its placements' weights, and of `touching` for each pair that touch. */
export interface Weighting {
  readonly weights: ArrayLike<number>;
  readonly touching: number;
}

/** The unit of work is one option looked at. A sampled search adds up the work that a full one would do. */
export interface Meter {
  work: number;
  readonly most: number;
  readonly costOfFinish: (free: readonly Options[]) => number;
}

/** The work of trying a placement, besides narrowing the other ships' options. */
export const COST_OF_BRANCH = 200;

export interface Search extends Weighting {
  /** The most ships that `finish` can take. Any more are placed one by one first. */
  readonly mostFree: number;
  /** Totals the ways to place ships that cover no hit, and adds `scale` times each placement's part to `byPlacement`. */
  readonly finish: (free: readonly Options[], scale: number, byPlacement: Float64Array) => number;
  /** Follows only about this many branches, chosen by chance. Without it, all are followed. */
  readonly sample?: { readonly budget: number; readonly random: Random };
  /** Counts the work done, and stops the search when there has been too much. */
  readonly meter?: Meter;
}

/** The weight of all fleets, and of those with each placement. Each fleet is counted `orderingsOf(position)` times. */
export interface Totals {
  readonly total: number;
  readonly byPlacement: Float64Array;
}

/** Scratch space: one list for each ship left, by the number of ships left. */
const SCRATCH = Array.from({ length: MOST_SHIPS + 1 }, (_, left) =>
  Array.from({ length: left }, emptyOptions),
);

/** Sums over every way of assigning ships to the hits, and leaves the ships that are left over to `finish`. */
export function search(
  { tables, ships, hits }: Position,
  { weights, touching, mostFree, finish, sample, meter }: Search,
): Totals {
  const { contacts, covers } = tables;
  const count = tables.placements.length;
  const factors = Float64Array.of(1, touching, 0);
  const byPlacement = new Float64Array(count);
  /** How many branches the current one was sampled for. */
  let standsFor = 1;
  /** Free twins are placed by rising number. By ships left: how many have just been placed so, and the last of them. */
  const inOrder = new Int32Array(ships.length + 1);
  const lastInOrder = new Int32Array(ships.length + 1);
  const levels = SCRATCH.slice(0, ships.length + 1).map((lists) => [...lists]);

  function place(
    left: number,
    ship: number,
    i: number,
    uncovered: readonly number[],
    scale: number,
    budget: number,
  ): number {
    const lists = levels[left]!;
    const rest = levels[left - 1]!;
    const options = lists[ship]!;
    const placement = options.placements[i]!;
    if (meter) meter.work += standsFor * COST_OF_BRANCH;
    let previous: Options | undefined;
    for (let k = 0; k < left - 1; k++) {
      const from = lists[k < ship ? k : k + 1]!;
      if (meter && from !== previous) meter.work += standsFor * from.length;
      rest[k] =
        from === previous
          ? rest[k - 1]!
          : narrow(from, SCRATCH[left - 1]![k]!, contacts, placement * count, factors);
      if (rest[k]!.length === 0) return 0;
      previous = from;
    }
    // One twin on a hit stands for any of them, and free twins in order stand for all their orders.
    const isFree = uncovered.length === 0;
    let twins = isFree ? inOrder[left]! + 1 : 1;
    while (!isFree && ship + twins < left && lists[ship + twins] === options) twins++;
    inOrder[left - 1] = isFree && left > 1 && lists[1] === options ? twins : 0;
    lastInOrder[left - 1] = placement;
    const weight = options.weights[i]! * twins;
    const still = isFree ? uncovered : uncovered.filter((cell) => !covers[cell * count + placement]);
    const ways = weight * visit(left - 1, still, scale * weight, budget);
    byPlacement[placement]! += scale * ways;
    return ways;
  }

  function visit(left: number, uncovered: readonly number[], scale: number, budget: number): number {
    const lists = levels[left]!;
    const hit = uncovered[0];
    const isFinished = hit === undefined && left <= mostFree;
    if (meter) {
      meter.work += standsFor * (isFinished ? meter.costOfFinish(lists) : COST_OF_BRANCH);
      if (meter.work > meter.most) return 0;
    }
    if (isFinished) return left === 0 ? 1 : finish(lists, scale, byPlacement);

    // Each choice is a ship and an index into its options, packed in one number.
    const choices: number[] = [];
    const after = inOrder[left] ? lastInOrder[left]! : -1;
    for (let ship = 0; ship < (hit === undefined ? 1 : left); ship++) {
      if (ship > 0 && lists[ship] === lists[ship - 1]) continue;
      const { placements, length } = lists[ship]!;
      for (let i = 0; i < length; i++) {
        if (hit === undefined ? placements[i]! > after : covers[hit * count + placements[i]!])
          choices.push((ship << 9) | i);
      }
    }
    const stride = Math.max(1, choices.length / Math.max(1, budget));
    const share = (budget * stride) / choices.length;
    const above = standsFor;
    let sum = 0;
    for (let at = sample && stride > 1 ? sample.random() * stride : 0; at < choices.length; at += stride) {
      const choice = choices[Math.floor(at)]!;
      standsFor = above * stride;
      sum += stride * place(left, choice >> 9, choice & 511, uncovered, scale * stride, share);
    }
    return sum;
  }

  levels[ships.length] = ships.map((ship) =>
    fill(SCRATCH[ships.length]![ships.indexOf(ship)]!, ship, weights),
  );
  return { total: visit(ships.length, hits, 1, sample?.budget ?? Infinity), byPlacement };
}

/** A `finish` that takes no account of the free ships getting in each other's way. For one ship, it is exact. */
export function independently(free: readonly Options[], scale: number, byPlacement: Float64Array): number {
  let ways = 1;
  for (const { total } of free) ways *= total;
  for (const { placements, weights, length, total } of free) {
    const share = (scale * ways) / total;
    for (let i = 0; i < length; i++) byPlacement[placements[i]!]! += share * weights[i]!;
  }
  return ways;
}
