import type { Position } from "./position";

const ROUNDS = 6;

/**
 * Scales up the placements on each hit until ships dropped independently would cover it about once. Every fleet covers
 * every hit exactly once, so all fleets gain the same `factor`, but a part of a fleet can now be judged by its weight.
 */
export function balanceHits(
  { tables, ships, hits }: Position,
  given: ArrayLike<number>,
): { readonly weights: Float64Array; readonly factor: number } {
  const weights = Float64Array.from(given);
  const sum = (placements: readonly number[]): number =>
    placements.reduce((total, each) => total + weights[each]!, 0);
  const onHits = hits.map((hit) =>
    ships.map((ship) => ship.filter((placement) => tables.covers[hit * weights.length + placement])),
  );
  let factor = 1;
  for (let round = 0; round < ROUNDS; round++) {
    for (const onHit of onHits) {
      const expected = onHit.reduce(
        (total, on, ship) => (on.length > 0 ? total + sum(on) / sum(ships[ship]!) : total),
        0,
      );
      if (!(expected > 0)) continue;
      for (const placement of new Set(onHit.flat())) weights[placement]! /= expected;
      factor /= expected;
    }
  }
  return { weights, factor };
}
