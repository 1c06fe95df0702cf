import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { branch, CLASSIC, randomFleet, seeded } from "../../src/engine";
import { chartOf, SQUARES, shipSquares } from "../support/fixtures";
import { estimate, mean, standardError } from "./statistics";

/** The misses and hits that each climb starts with. */
const STARTS = [
  [0, 0],
  [3, 0],
  [3, 1],
  [3, 3],
  [0, 5],
  [0, 8],
];
const STEPS = 30;
const RUNS = 8;

/** Bundled as it is shipped, since tsx slows calls between modules. */
async function load(entry) {
  const outDir = mkdtempSync(join(tmpdir(), "odds-"));
  const rolldownOptions = { output: { entryFileNames: "odds.mjs" } };
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    ssr: { noExternal: true },
    build: { ssr: entry, outDir, rolldownOptions },
  });
  const bundle = await import(pathToFileURL(join(outDir, "odds.mjs")).href);
  rmSync(outDir, { recursive: true });
  return bundle;
}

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

/** The first release remembers openings, so each of its runs is a fresh copy, warmed on another position. */
async function timeReleased(directory, shots, spacing) {
  const { exactOdds } = await load(resolve(directory, "src/bots/odds/exact.ts"));
  exactOdds([{ square: "E5", answer: { kind: "hit" } }], spacing);
  return cpuTime(() => exactOdds(shots, spacing));
}

async function compare(directory, shots, spacing, timeOf) {
  const pairs = [];
  for (let run = 0; run < 3; run++)
    pairs.push([await timeReleased(directory, shots, spacing), timeOf(shots)]);
  const ratios = pairs.map(([released, ours]) => released / ours);
  const times = pairs.map(([released]) => released);
  return `; released ${estimate(times, 0)} ms, ${mean(ratios).toFixed(1)} ± ${standardError(ratios).toFixed(1)} times as long`;
}

/** Climbs towards the slowest classic positions, once warm, and times the summits afresh. */
export async function slowestOdds({ seed, against }) {
  const { oddsOf } = await load(resolve("src/odds/index.ts"));
  for (const spacing of ["touch", "apart"]) {
    const rules = { ...CLASSIC, spacing };
    const timeOf = (shots) => cpuTime(() => oddsOf(shots, rules));
    console.log(
      `Spacing ${spacing}. The first count takes ${timeOf([]).toFixed(0)} ms. The slowest found after it:`,
    );
    const summits = STARTS.map((start, i) => ({
      shots: climb(start, rules, seeded(branch(seed, spacing, i)), timeOf),
      times: [],
    }));
    for (let run = 0; run < RUNS; run++) for (const { shots, times } of summits) times.push(timeOf(shots));
    for (const { shots, times } of summits.toSorted((a, b) => mean(b.times) - mean(a.times))) {
      const ratio = against ? await compare(against, shots, spacing, timeOf) : "";
      console.log(`  ${estimate(times, 0)} ms${ratio}: ${textOf(shots)}`);
    }
  }
}
