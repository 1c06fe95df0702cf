import {
  answerTo,
  branch,
  diamondOf,
  echoesIn,
  likeliest,
  openSquares,
  pick,
  randomFleet,
  seeded,
  shipsAfloat,
  WAYS,
} from "../../src/engine";
import { oddsOf } from "../../src/odds";
import { estimate, quantile } from "./statistics";

const RULES = WAYS.echo;

const SHOOTERS = {
  "likeliest square": (shots, odds) => likeliest(odds, shots, RULES)[0],
  "latest diamond": (shots, _, random) => {
    const open = openSquares(shots, RULES);
    const diamonds = echoesIn(shots, RULES).map((echo) => diamondOf(echo, open));
    return pick(diamonds.findLast(({ length }) => length > 0) ?? open, random);
  },
  "any open square": (shots, _, random) => pick(openSquares(shots, RULES), random),
};

/** Processor time, so that other programs count for little. */
function milliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function positionsOf(shooter, random) {
  const fleet = randomFleet(random, RULES);
  const positions = [];
  for (let shots = []; shipsAfloat(shots, RULES).length > 0; ) {
    const start = milliseconds();
    const odds = oddsOf(shots, RULES);
    positions.push({ time: milliseconds() - start, exact: odds.exact });
    const square = shooter(shots, odds, random);
    shots = [...shots, { square, answer: answerTo(fleet, shots, square, RULES) }];
  }
  return positions;
}

/** The odds of every position of classic games with echoes, once warm. Only the first shooter repeats its openings, which are remembered. */
export function echoOdds({ seed, games }) {
  for (const [name, shooter] of Object.entries(SHOOTERS)) {
    for (let game = 0; game < 3; game++) positionsOf(shooter, seeded(branch(seed, "warm", game)));
    const played = Array.from({ length: games }, (_, game) =>
      positionsOf(shooter, seeded(branch(seed, game))),
    );
    const positions = played.flat();
    const times = positions.map(({ time }) => time);
    const exact = (100 * positions.filter((each) => each.exact).length) / positions.length;
    console.log(
      `echo, ${name}: ${exact.toFixed(1)}% of ${positions.length} positions exact, mean ${estimate(times, 1)} ms, p99 ${quantile(times, 0.99).toFixed(0)} ms`,
    );
  }
}
