import { aim } from "../../src/bots/admiral/aim";
import type { Weights } from "../../src/bots/admiral/weights";
import { answerTo, branch, type Chart, CLASSIC, randomFleet, seeded, shipsAfloat } from "../../src/engine";

/** Gives the shots that these weights need in each of these games. */
export type Play = (weights: Weights, seeds: readonly number[]) => Promise<readonly number[]>;

/** The seed fixes the fleet and each shot's chance, so candidates part only where their weights choose differently. */
export function shotsToWin(weights: Weights, seed: number): number {
  const fleet = randomFleet(seeded(branch(seed, "fleet")), CLASSIC);
  let chart: Chart = [];
  while (shipsAfloat(chart, CLASSIC).length > 0) {
    const random = seeded(branch(seed, "aim", chart.length));
    for (const square of aim(
      { chart, rules: CLASSIC, shots: 1, memory: [], prior: "uniform" },
      random,
      weights,
    ))
      chart = [...chart, { square, answer: answerTo(fleet, chart, square, CLASSIC) }];
  }
  return chart.length;
}
