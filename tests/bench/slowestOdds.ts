import { mean } from "../../src/cli/arena/statistics";
import { branch, CLASSIC, randomFleet, seeded } from "../../src/engine";
import { chart, chartOf, SQUARES, shipSquares } from "../support/fixtures";
import { bundleOdds } from "./firstOdds";
import { estimate } from "./statistics";

/** The misses and hits that each climb starts with. */
const STARTS = [
  [0, 0],
  [3, 0],
  [3, 1],
  [3, 3],
  [0, 5],
  [0, 8],
];
/** Timed beside the summits: in the first release, few positions were slower. */
const SLOWEST_RELEASED = chart("A1=miss J10=miss J1=miss");
const STEPS = 30;
const RUNS = 8;

function cpuTime(job) {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const pick = (list, random) => list[Math.floor(random() * list.length)];

/** A game is a fleet and the squares fired at, so every position tried can come up in play. */
function changed({ fleet, squares }, rules, random) {
  const dropped = pick(squares, random);
  const fewer = squares.filter((square) => square !== dropped);
  const adding = (to, from) => [...new Set([...to, pick(from, random)])];
  const changes = [
    () => ({ fleet, squares: fewer }),
    () => ({ fleet, squares: adding(squares, SQUARES) }),
    () => ({ fleet, squares: adding(squares, shipSquares(fleet)) }),
    () => ({ fleet, squares: adding(fewer, shipSquares(fleet)) }),
    () => ({ fleet: randomFleet(random, rules), squares }),
  ];
  return pick(changes, random)();
}

function climb([misses, hits], rules, random, timeOf) {
  const fleet = randomFleet(random, rules);
  const some = (length, squares) => Array.from({ length }, () => pick(squares, random));
  const shotsOf = (game) => chartOf(game.fleet, game.squares, rules);
  let best = { fleet, squares: [...new Set([...some(misses, SQUARES), ...some(hits, shipSquares(fleet))])] };
  for (let step = 0; step < STEPS; step++) {
    const next = changed(best, rules, random);
    // Both are timed now, since the machine's speed drifts, and a winner must win twice.
    const wins = () => timeOf(shotsOf(next)) > timeOf(shotsOf(best));
    if (wins() && wins()) best = next;
  }
  return shotsOf(best);
}

const textOf = (shots) =>
  shots.map(({ square, answer }) => `${square}=${answer.ship ?? answer.kind}`).join(" ") || "the empty board";

/** Climbs towards the slowest classic positions, once warm, and times the summits afresh. */
export async function slowestOdds({ seed }) {
  const { oddsOf } = await import(await bundleOdds("."));
  for (const spacing of ["touch", "apart"]) {
    const rules = { ...CLASSIC, spacing };
    const timeOf = (shots) => cpuTime(() => oddsOf(shots, rules));
    timeOf([]);
    console.log(`Spacing ${spacing}. The slowest found once warm:`);
    const found = STARTS.map((start, i) => climb(start, rules, seeded(branch(seed, spacing, i)), timeOf));
    const summits = [...found, SLOWEST_RELEASED].map((shots) => ({ shots, times: [] }));
    for (let run = 0; run < RUNS; run++) for (const { shots, times } of summits) times.push(timeOf(shots));
    for (const { shots, times } of summits.toSorted((a, b) => mean(b.times) - mean(a.times))) {
      console.log(`  ${estimate(times, 0)} ms: ${textOf(shots)}`);
    }
  }
}
