import { BOTS } from "../../src/bots";
import { branch, CLASSIC, seeded, shipsAfloat } from "../../src/engine";
import { fireAt, shipSquares, shotBy, waterSquares } from "./fixtures";

/** Works out what a seeded bot will do against a fleet, and so the shots that lead to each result. */
export function scout(bot, seed, ownFleet) {
  const fleet = BOTS[bot].hide(seeded(branch(seed, 1, "hide")), CLASSIC);
  let chart = [];
  while (shipsAfloat(chart, CLASSIC).length > 0) {
    chart = fireAt(ownFleet, chart, shotBy(BOTS[bot], chart, seeded(branch(seed, 1, "aim", chart.length))));
  }
  const [hits, misses] = [shipSquares(fleet), waterSquares(fleet)];
  return {
    fleet,
    hits,
    misses,
    win: hits,
    loss: misses.slice(0, chart.length),
    draw: [...misses.slice(0, chart.length - hits.length), ...hits],
  };
}
