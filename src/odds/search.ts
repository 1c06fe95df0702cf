import { MOST_SHIPS, type Random } from "../engine";
import { MOST_PLACEMENTS } from "./placements";
import type { Position } from "./position";

/** The placements still open to one ship, with their weights. Only the first `length` count. Twins share one. */
export interface Options {
  readonly placements: Int16Array;
  readonly weights: Float64Array;
  length: number;
  total: number;
}

/** What a fleet counts for: the product of its placements' weights, and of `touching` for each pair that touch. */
export interface Weighting {
  readonly weights: ArrayLike<number>;
  readonly touching: number;
}

export interface Search extends Weighting {
  /** The most ships that `finish` can take. Any more are placed one by one first. */
  readonly mostFree: number;
  /** Totals the ways to place ships that cover no hit, and adds `scale` times each placement's part to `byPlacement`. */
  readonly finish: (free: readonly Options[], scale: number, byPlacement: Float64Array) => number;
  /** Follows only about this many branches, chosen by chance. Without it, all are followed. */
  readonly sample?: { readonly budget: number; readonly random: Random };
}

/** The weight of all fleets, and of those with each placement. Each fleet is counted `orderingsOf(position)` times. */
export interface Totals {
  readonly total: number;
  readonly byPlacement: Float64Array;
}

const emptyOptions = (): Options => ({
  placements: new Int16Array(MOST_PLACEMENTS),
  weights: new Float64Array(MOST_PLACEMENTS),
  length: 0,
  total: 0,
});

/** Scratch space: one list for each ship left, by the number of ships left. */
const SCRATCH = Array.from({ length: MOST_SHIPS + 1 }, (_, left) =>
  Array.from({ length: left }, emptyOptions),
);

function fill(options: Options, placements: readonly number[], weights: ArrayLike<number>): Options {
  options.length = placements.length;
  options.total = 0;
  for (let i = 0; i < placements.length; i++) {
    options.placements[i] = placements[i]!;
    options.weights[i] = weights[placements[i]!]!;
    options.total += options.weights[i]!;
  }
  return options;
}

/** Copies the options that can lie with the placement whose contacts are at `row`. */
function narrow(
  from: Options,
  to: Options,
  contacts: Uint8Array,
  row: number,
  factors: Float64Array,
): Options {
  let length = 0;
  let total = 0;
  for (let i = 0; i < from.length; i++) {
    const placement = from.placements[i]!;
    const weight = from.weights[i]! * factors[contacts[row + placement]!]!;
    to.placements[length] = placement;
    to.weights[length] = weight;
    total += weight;
    if (weight > 0) length++;
  }
  to.length = length;
  to.total = total;
  return to;
}

/** Sums over every way of assigning ships to the hits, and leaves the ships that are left over to `finish`. */
export function search(
  { tables, ships, hits }: Position,
  { weights, touching, mostFree, finish, sample }: Search,
): Totals {
  const { contacts, covers } = tables;
  const count = tables.placements.length;
  const factors = Float64Array.of(1, touching, 0);
  const byPlacement = new Float64Array(count);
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
    let previous: Options | undefined;
    for (let k = 0; k < left - 1; k++) {
      const from = lists[k < ship ? k : k + 1]!;
      rest[k] =
        from === previous
          ? rest[k - 1]!
          : narrow(from, SCRATCH[left - 1]![k]!, contacts, placement * count, factors);
      if (rest[k]!.length === 0) return 0;
      previous = from;
    }
    // The first of several twins covers a hit on behalf of them all.
    const weight = options.weights[i]! * (uncovered.length === 0 ? 1 : lists.lastIndexOf(options) - ship + 1);
    const still =
      uncovered.length === 0 ? uncovered : uncovered.filter((cell) => !covers[cell * count + placement]);
    const ways = weight * visit(left - 1, still, scale * weight, budget);
    byPlacement[placement]! += scale * ways;
    return ways;
  }

  function visit(left: number, uncovered: readonly number[], scale: number, budget: number): number {
    const lists = levels[left]!;
    const hit = uncovered[0];
    if (hit === undefined && left <= mostFree) return left === 0 ? 1 : finish(lists, scale, byPlacement);

    // Each choice is a ship and an index into its options, packed in one number.
    const choices: number[] = [];
    for (let ship = 0; ship < (hit === undefined ? 1 : left); ship++) {
      if (ship > 0 && lists[ship] === lists[ship - 1]) continue;
      const { placements, length } = lists[ship]!;
      for (let i = 0; i < length; i++) {
        if (hit === undefined || covers[hit * count + placements[i]!]) choices.push((ship << 9) | i);
      }
    }
    const stride = Math.max(1, choices.length / Math.max(1, budget));
    const share = (budget * stride) / choices.length;
    let sum = 0;
    for (let at = sample && stride > 1 ? sample.random() * stride : 0; at < choices.length; at += stride) {
      const choice = choices[Math.floor(at)]!;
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
