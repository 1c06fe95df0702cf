// One core's share of the bot benchmark: it is sent batches of series, and sends back their scores.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BOTS } from "../../src/bots";
import { estimate } from "../../src/bots/admiral/estimate";
import { bestOf } from "../../src/bots/bot";
import { sinkFleet } from "../../src/cli/arena/sinkFleet";
import { answerQuestions } from "../../src/cli/arena/thread";
import {
  accept,
  branch,
  indexOf,
  openSquares,
  pick,
  remember,
  seeded,
  unexplored,
  variantIn,
} from "../../src/engine";
import { sumBySquare } from "../../src/odds/placements";
import { positionOf } from "../../src/odds/position";
import { STYLES } from "./styles";

/** The textbook shooter, as a yardstick: always the likeliest square against a fleet hidden at random. */
const likeliest = {
  aim({ chart, rules }, random) {
    const position = positionOf(chart, rules);
    const plain = {
      weights: position.tables.placements.map(() => 1),
      touching: Number(rules.spacing === "touch"),
    };
    const { hit, unhit } = estimate(position, plain, random);
    const chances = sumBySquare(
      position.tables,
      hit.map((chance, i) => chance + unhit[i]),
    );
    const score = (square) => Math.round(chances[indexOf(square, rules)] * 1e6);
    return [pick(bestOf(unexplored(chart, rules), score), random)];
  },
};

/** The seed fixes the fleets and each shot's chance, so two versions part only where they choose differently. */
async function playSeries(
  bots,
  { bot, style, length, seed, prior, house, salvo = 1, ...cell },
  number,
  times = [],
) {
  const rules = { ...cell.rules, ...house };
  const { spacing } = rules;
  const shooter = bots[bot] ?? likeliest;
  const hide = STYLES[style](seeded(branch(seed, style, length, number)), rules);
  let memory = [];
  const scores = [];
  for (let game = 0; game < length; game++) {
    const fleet = hide();
    const played = await sinkFleet(fleet, rules, (chart) => {
      const shots = salvo === 1 ? 1 : Math.min(salvo, openSquares(chart, rules).length);
      const random = seeded(branch(seed, bot, number, game, chart.length));
      const start = performance.now();
      // Bots from before there were variants read `spacing`.
      const squares = shooter.aim({ chart, rules, spacing, shots, memory, prior }, random);
      times.push(performance.now() - start);
      return accept(squares);
    });
    memory = remember(memory, { fleet, variant: variantIn(rules), spacing });
    scores.push(played.chart.length);
  }
  return scores;
}

answerQuestions(async ({ from, count, against, ...cell }) => {
  const rival = against && (await import(pathToFileURL(resolve(against, "src/bots/index.ts")).href));
  const [series, others, times] = [[], [], []];
  for (let number = from; number < from + count; number++) {
    series.push(await playSeries(BOTS, cell, number, times));
    if (rival) others.push(await playSeries(rival.BOTS, cell, number));
  }
  return { series, others, times: cell.bot === "admiral" && !cell.salvo ? times : [] };
});
