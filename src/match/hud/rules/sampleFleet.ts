import { cached, type Fleet, type FleetRules, randomFleet, seeded, variantKey } from "../../../engine";

const SEED = 3;

/** One way to place a playable variant's ships, for its picture. It is always the same one. */
export const sampleFleet: (rules: FleetRules) => Fleet = cached(
  (rules: FleetRules) => `${variantKey(rules)} ${rules.spacing}`,
  (rules) => randomFleet(seeded(SEED), rules),
);
