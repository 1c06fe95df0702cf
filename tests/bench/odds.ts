import { execFileSync } from "node:child_process";
import { BOTS } from "../../src/bots";
import { branch, CLASSIC, randomFleet, seeded } from "../../src/engine";
import { oddsOf } from "../../src/odds";
import { sumBySquare } from "../../src/odds/placements";
import { orderingsOf, positionOf } from "../../src/odds/position";
import { sample } from "../../src/odds/sample";
import { hunt } from "../support/fixtures";
import { COUNTED, errorsOf, positionFrom } from "../unit/odds/variants";
import { echoOdds } from "./echoOdds";
import { slowestOdds } from "./slowestOdds";
import { estimate, quantile } from "./statistics";

/** The hardest positions that we know: nothing found yet, lone hits that any ship could explain, and crowded boards. */
const HARD = [
  "A1=miss J10=miss J1=miss",
  "--spacing apart A1=miss J10=miss J1=miss",
  "C3=hit H8=hit D7=hit G4=hit E5=hit",
  "--fleet 3,2,2,2,2 --spacing apart A1=miss J10=miss J1=miss",
  "--board 12x12 --fleet 5,5,4,4,3,3,3,2,2,2,1,1",
  "--board 12x12 --fleet 5,5,4,4,3,3,3,2,2,2,1,1 C3=hit H8=hit D7=hit G4=hit E5=hit B11=hit K2=hit K10=hit",
  "--board 12x12 --fleet 5,5,5,5,4,4,4,4,3,3,3,3 --spacing apart",
  "--board 12x12 --fleet 5,5,5,5,5,5,5,5,5,5,5,5 --spacing apart",
  "--board 9x9 --fleet 5,4,4,3,3,3,2,2,2,2 --spacing apart",
  "--board 8x8 --fleet 5,5,5,5,5,5,5,5,5,5,5,5",
  "--board 7x7 --fleet 4,3,3,2,2,2,1,1,1,1 --spacing apart",
];

/** In a new process, so that nothing has been compiled or counted before. */
function runCold({ shots, rules }) {
  const script = `import { oddsOf } from "./src/odds"; const start = performance.now();
    const odds = oddsOf(${JSON.stringify(shots)}, ${JSON.stringify(rules)});
    console.log(JSON.stringify({ odds, time: performance.now() - start }));`;
  return JSON.parse(
    String(execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script])),
  );
}

/** Stands in for the truth where no count is known. */
function largeSample({ shots, rules }, seed) {
  const position = positionOf(shots, rules);
  const weights = position.tables.placements.map(() => 1);
  const touching = rules.spacing === "touch" ? 1 : 0;
  const { total, byPlacement } = sample(position, {
    weights,
    touching,
    budget: 300_000,
    random: seeded(seed),
  });
  const orderings = orderingsOf(position);
  return {
    fleets: total / orderings,
    onSquare: sumBySquare(position.tables, byPlacement).map((n) => n / orderings),
  };
}

function report(args, seed, truth) {
  const position = positionFrom(args);
  const runs = Array.from({ length: 3 }, () => runCold(position));
  const [{ odds }] = runs;
  const { square, total } = errorsOf(odds, truth ?? (odds.exact ? odds : largeSample(position, seed)));
  const errors = `out by ${square.toFixed(1)} points and ${total.toFixed(1)}%`;
  const times = estimate(
    runs.map(({ time }) => time),
    0,
  );
  console.log(
    `${args.slice(0, 70).padEnd(70)} ${times} ms, ${odds.exact ? "exact" : "sampled"}${truth || !odds.exact ? `, ${errors}` : ""}`,
  );
}

function time(shots) {
  const start = performance.now();
  oddsOf(shots, CLASSIC);
  return performance.now() - start;
}

export async function odds({ seed, games }) {
  echoOdds({ seed, games });
  await slowestOdds({ seed });
  for (const args of HARD) report(args, seed, undefined);
  for (const counted of COUNTED) report(counted.args, seed, counted);
  const times = Array.from({ length: 20 }, (_, game) => seeded(branch(seed, game))).flatMap((random) => {
    const shots = hunt(BOTS.captain, randomFleet(random, CLASSIC), random);
    return shots.map((_, count) => time(shots.slice(0, count)));
  });
  console.log(
    `Median over ${times.length} positions of 20 classic games: ${quantile(times, 0.5).toFixed(1)} ms`,
  );
}
