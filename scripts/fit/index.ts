import { Command, InvalidArgumentError } from "commander";
import { WEIGHTS, type Weights } from "../../src/bots/admiral/weights";
import type { Share } from "../../src/cli/arena/cores";
import { mean, standardError } from "../../src/cli/arena/statistics";
import { MAX_SEED } from "../../src/engine";
import { onAllCores } from "../onAllCores";
import { descend, GAMES_PER_STEP, seedsFor } from "./descent";
import type { Play } from "./games";

const FITTING_SHARE = 0.8;
const [FEWEST_GAMES, MOST_GAMES] = [200, 10_000_000];

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
};

const estimate = (values: readonly number[]): string =>
  `${mean(values).toFixed(2)} ± ${standardError(values).toFixed(2)}`;

const { games, seed } = new Command("fit")
  .description("Fits the Admiral's weights on uniform fleets, and tests them on others. Changes no file.")
  .option("--games <number>", "how many games to play in all", wholeNumber(FEWEST_GAMES, MOST_GAMES), 20_000)
  .option("--seed <number>", "fix all chance", wholeNumber(0, MAX_SEED), 1)
  .parse()
  .opts<{ games: number; seed: number }>();

const steps = Math.floor((games * FITTING_SHARE) / GAMES_PER_STEP);
const unseen = seedsFor(Math.floor((games - steps * GAMES_PER_STEP) / 2), seed, "validate");

await onAllCores(new URL("./player.ts", import.meta.url), async (share: Share<[Weights, number], number>) => {
  const play: Play = (weights, seeds) => share(seeds, (game, ask) => ask([weights, game]));
  const onStep = (done: number): boolean => process.stderr.write(`\rStep ${done} of ${steps}`);
  const fitted = await descend(WEIGHTS, play, { steps, seed, onStep });
  process.stderr.write("\n");
  console.log("Fitted weights, for src/bots/admiral/weights.ts:", fitted);

  const before = await play(WEIGHTS, unseen);
  const after = await play(fitted, unseen);
  const saved = before.map((shots, game) => shots - (after[game] ?? shots));
  console.log(`Mean shots against ${unseen.length} other fleets, with standard errors:`);
  console.log(`  shipped  ${estimate(before)}\n  fitted   ${estimate(after)}\n  saved    ${estimate(saved)}`);
  console.log(
    mean(saved) > 2 * standardError(saved)
      ? "The fitted weights are better."
      : "The fitted weights are not clearly better: keep the shipped ones.",
  );
});
