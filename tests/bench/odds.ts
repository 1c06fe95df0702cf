import { execFileSync } from "node:child_process";
import { BOTS, exactOdds } from "../../src/bots";
import { branch, randomFleet, seeded } from "../../src/engine";
import { chart, hunt } from "../support/fixtures";
import { estimate, quantile } from "./statistics";

/** The slowest kinds of position that we know: nothing found yet, and lone hits that any ship could explain. */
const HARD = [
  "",
  "A1=miss J10=miss",
  "A1=miss J10=miss J1=miss",
  "C3=hit H8=hit D7=hit G4=hit",
  "C3=hit H8=hit D7=hit G4=hit E5=hit",
];

function time(shots, spacing) {
  const start = performance.now();
  exactOdds(shots, spacing);
  return performance.now() - start;
}

/** In a new process, so that nothing has been compiled or counted before. */
function timeCold(text, spacing) {
  const script = `import { exactOdds } from "./src/bots"; const start = performance.now();
    exactOdds(${JSON.stringify(chart(text))}, "${spacing}"); console.log(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]));
}

export function odds({ seed }) {
  for (const spacing of ["touch", "apart"]) {
    for (const text of HARD) {
      const times = Array.from({ length: 3 }, () => timeCold(text, spacing));
      console.log(`${spacing}, ${text || "empty board"}: ${estimate(times, 0)} ms`);
    }
  }
  const times = Array.from({ length: 20 }, (_, game) => seeded(branch(seed, game))).flatMap((random) => {
    const shots = hunt(BOTS.captain, randomFleet(random, "touch"), random);
    return shots.map((_, count) => time(shots.slice(0, count), "touch"));
  });
  console.log(`Median over ${times.length} positions of 20 games: ${quantile(times, 0.5).toFixed(1)} ms`);
}
