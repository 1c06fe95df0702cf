import { openSquares, pick, randomFleet, SIDES, type Square, type Step, stepFrom } from "../engine";
import { type Bot, bestOf, oneByOne, settled } from "./bot";
import { wounds } from "./wounds";

/** How many wounds lie in an unbroken line from `square`, not counting it. */
function run(open: ReadonlySet<Square>, square: Square, step: Step): number {
  const next = stepFrom(square, step);
  return next && open.has(next) ? 1 + run(open, next, step) : 0;
}

/** Fires at random, on the latest diamond if there is one, until it hits, then extends the longest line of hits. */
export const lieutenant: Bot = {
  aim(sight, random) {
    const open = wounds(sight);
    const longestRun = (square: Square): number => Math.max(...SIDES.map((side) => run(open, square, side)));
    const diamond = settled(sight).clues.findLast(({ least }) => least > 0)?.squares ?? [];
    const promise = (square: Square): number => 2 * longestRun(square) + Number(diamond.includes(square));
    return oneByOne(sight.shots, openSquares(sight.chart, sight.rules), (left) =>
      pick(bestOf(left, promise), random),
    );
  },
  hide: randomFleet,
};
