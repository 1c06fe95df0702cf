import {
  type Appeal,
  cached,
  type Fleet,
  type FleetRules,
  placementsOn,
  type Random,
  randomFleet,
  type Square,
  type Variant,
  variantKey,
} from "../../engine";

/** Steeper would fool a plain shooter more, but be a habit for a learning one to find. */
const SHYNESS = 2.5;

/** Highest where a shooter looks last, which is roughly where the fewest placements lie. */
const appealIn = cached(variantKey, (variant: Variant): Appeal => {
  const exposure = new Map<Square, number>();
  for (const { squares } of variant.fleet.flatMap((ship) => placementsOn(variant)[ship]))
    for (const square of squares) exposure.set(square, (exposure.get(square) ?? 0) + 1);
  // A pocket in the land would otherwise draw the same ship every game.
  const least = Math.max(Math.min(...exposure.values()), Math.max(...exposure.values()) / 4);
  return ({ squares }) => {
    const mean = squares.reduce((sum, square) => sum + exposure.get(square)!, 0) / squares.length;
    return Math.min(1, least / mean) ** SHYNESS;
  };
});

export const hide = (random: Random, rules: FleetRules): Fleet => randomFleet(random, rules, appealIn(rules));
