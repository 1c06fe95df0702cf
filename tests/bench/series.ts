// One core's share of the bot benchmark: it is sent batches of series, and sends back their scores.
import { BOTS } from "../../src/bots";
import { estimate } from "../../src/bots/admiral/estimate";
import { bestOf } from "../../src/bots/bot";
import { branch, indexOf, pick, remember, SQUARES, seeded, shipsAfloat, unexplored } from "../../src/engine";
import { CELLS, SPOTS } from "../../src/odds/placements";
import { positionOf } from "../../src/odds/position";
import { fireAt } from "../support/fixtures";
import { STYLES } from "./styles";

const PLAIN = { weights: new Float64Array(SPOTS.length).fill(1), touching: 1 };

/** The textbook shooter, as a yardstick: always the likeliest square against a fleet hidden at random. */
const likeliest = {
  aim({ chart }, random) {
    const { hit, unhit } = estimate(positionOf(chart), PLAIN, random);
    const chances = SQUARES.map(() => 0);
    CELLS.forEach((cells, spot) => {
      for (const cell of cells) chances[cell] += hit[spot] + unhit[spot];
    });
    return [
      pick(
        bestOf(unexplored(chart), (square) => Math.round(chances[indexOf(square)] * 1e6)),
        random,
      ),
    ];
  },
};

function playSeries({ bot, style, length, seed, spacing = "touch", salvo = 1 }, number, times) {
  const shooter = BOTS[bot] ?? likeliest;
  const hide = STYLES[style](seeded(branch(seed, style, length, number)));
  const random = seeded(branch(seed, bot, number));
  let memory = [];
  return Array.from({ length }, () => {
    const fleet = hide();
    let chart = [];
    while (shipsAfloat(chart).length > 0) {
      const start = performance.now();
      const shots = Math.min(salvo, SQUARES.length - chart.length);
      const squares = shooter.aim({ chart, spacing, shots, memory }, random);
      times.push(performance.now() - start);
      chart = squares.reduce((sofar, square) => fireAt(fleet, sofar, square), chart);
    }
    memory = remember(memory, { fleet, spacing });
    return chart.length;
  });
}

process.on("message", ({ from, count, ...cell }) => {
  const times = [];
  const series = Array.from({ length: count }, (_, i) => playSeries(cell, from + i, times));
  process.send({ series, times: cell.bot === "admiral" && !cell.salvo ? times : [] });
});
