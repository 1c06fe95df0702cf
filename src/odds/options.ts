import { MOST_PLACEMENTS } from "./placements";

/** The placements still open to one ship, with their weights. Only the first `length` count. Twins share one. */
export interface Options {
  readonly placements: Int16Array;
  readonly weights: Float64Array;
  length: number;
  total: number;
}

export const emptyOptions = (): Options => ({
  placements: new Int16Array(MOST_PLACEMENTS),
  weights: new Float64Array(MOST_PLACEMENTS),
  length: 0,
  total: 0,
});

export function fill(options: Options, placements: readonly number[], weights: ArrayLike<number>): Options {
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
export function narrow(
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
