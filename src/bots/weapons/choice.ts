import { CHARGES, type Launch, openSquares, PRICES, pick, type Random, type Square } from "../../engine";
import { bestOf } from "../bot";
import type { Situation } from "./armed";
import { type Forecast, hitChances } from "./forecast";
import { gainsUnder } from "./gain";
import { targetsFor } from "./targets";

/** In turns saved for each charge. Below this, a better chance is likely to come. */
const LEAST_RETURN = 0.25;
/** How much better a dearer weapon must be, charge for charge, to be waited for. */
const WORTH_WAITING = 1.1;

/** Rounded, so that choices which are alike tie, and chance picks among them. */
const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/** The launch that saves most turns for its price, unless the charges are better kept. */
export function bestLaunch(situation: Situation, forecast: Forecast, random: Random): Launch | undefined {
  const { weapons, ready, charges } = situation.arsenal;
  const gainOf = gainsUnder(forecast);
  const targets = weapons
    .filter((weapon) => ready.includes(weapon) || PRICES[weapon] > charges)
    .flatMap((weapon) => targetsFor(weapon, situation))
    .map((target) => {
      const { weapon } = target.launch;
      const price = PRICES[weapon] * (ready.includes(weapon) ? 1 : WORTH_WAITING);
      return { launch: target.launch, perCharge: rounded(gainOf(target) / price) };
    });
  // With a full hand, the next charge would be lost.
  const least = charges === CHARGES.most ? LEAST_RETURN / 2 : LEAST_RETURN;
  const good = targets.filter(({ perCharge }) => perCharge >= least);
  if (good.length === 0) return undefined;
  const { launch } = pick(
    bestOf(good, ({ perCharge }) => perCharge),
    random,
  );
  return ready.includes(launch.weapon) ? launch : undefined;
}

export function likeliestShot(
  { chart, rules }: Situation,
  forecast: Forecast,
  random: Random,
): readonly Square[] {
  const chanceAt = hitChances(forecast);
  const best = bestOf(openSquares(chart, rules), (square) => rounded(chanceAt(square)));
  return [pick(best, random)];
}
