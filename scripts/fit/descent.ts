import type { Weights } from "../../src/bots/admiral/weights";
import { mean } from "../../src/cli/arena/statistics";
import { branch, seeded } from "../../src/engine";
import type { Play } from "./games";

const FLEETS_PER_STEP = 50;
export const GAMES_PER_STEP = 2 * FLEETS_PER_STEP;
/** How far each weight is moved to try it, in its logarithm. */
const PROBE = 0.15;
/** How far each weight's logarithm moves for a difference of one shot a game between the two candidates. */
const RATE = 0.01;

/** For each weight, in the order written, the logarithm of a factor. So no weight can reach zero. */
type Shifts = readonly number[];

export const seedsFor = (count: number, seed: number, ...purpose: readonly (string | number)[]): number[] =>
  Array.from({ length: count }, (_, game) => branch(seed, ...purpose, game));

function shifted(weights: Weights, shifts: Shifts): Weights {
  let next = 0;
  const shift = (weight: number): number => Number((weight * Math.exp(shifts[next++] ?? 0)).toPrecision(3));
  return JSON.parse(JSON.stringify(weights), (_, value) =>
    typeof value === "number" ? shift(value) : value,
  );
}

const plus = (shifts: Shifts, times: number, other: Shifts): Shifts =>
  shifts.map((shift, i) => shift + times * (other[i] ?? 0));

/** Simultaneous perturbation: two opposite candidates on the same fleets give the slope along one random direction. */
export async function descend(
  start: Weights,
  play: Play,
  { steps, seed, onStep }: { steps: number; seed: number; onStep?: (done: number) => void },
): Promise<Weights> {
  const none: Shifts = Object.values(start)
    .flat()
    .map(() => 0);
  const averaged = Math.ceil(steps / 2);
  let [shifts, average] = [none, none];
  for (let step = 0; step < steps; step++) {
    const random = seeded(branch(seed, "direction", step));
    const direction = none.map(() => (random() < 0.5 ? -1 : 1));
    const seeds = seedsFor(FLEETS_PER_STEP, seed, "fit", step);
    const ahead = mean(await play(shifted(start, plus(shifts, PROBE, direction)), seeds));
    const behind = mean(await play(shifted(start, plus(shifts, -PROBE, direction)), seeds));
    shifts = plus(shifts, RATE * (behind - ahead), direction);
    // Each step is mostly noise, which the mean of the later ones cancels.
    if (step >= steps - averaged) average = plus(average, 1 / averaged, shifts);
    onStep?.(step + 1);
  }
  return shifted(start, average);
}
