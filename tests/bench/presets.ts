import { oddsInHindsight } from "../../src/bots/hindsight";
import { mean } from "../../src/cli/arena/statistics";
import { CLASSIC, chanceAt, PRESETS, presetRules, SEATS, targetOf, unexplored } from "../../src/engine";
import { judge } from "../../src/match/debrief/analysis";
import { oddsOf } from "../../src/odds";
import { playMatch } from "./match";
import { estimate } from "./statistics";

const PAIRS = [
  ["captain", "admiral"],
  ["cadet", "admiral"],
];

/** The full odds are slow, so only one position in this many is checked against them. */
const STRIDE = 6;

/** Other programs share the machine, so the clock on the wall says little. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const play = (preset, players, seed) => playMatch({ ...CLASSIC, ...presetRules(preset) }, players, seed, 0);

function timeOf(preset, players, seed) {
  const start = cpuTime();
  const match = play(preset, players, seed);
  judge(match, ({ shooter, shots }) =>
    oddsInHindsight({
      chart: match.charts[shooter].slice(0, shots),
      rules: targetOf(match, shooter),
      soundings: [],
      memory: [],
    }),
  );
  return cpuTime() - start;
}

function speed(players, seeds) {
  for (const preset of PRESETS) timeOf(preset, players, 0);
  const rounds = seeds.map((seed) => PRESETS.map((preset) => timeOf(preset, players, seed)));
  const classic = mean(rounds.map(([time]) => time));
  console.log(`${players.join(" against ")}, ${seeds.length} games with their debriefs:`);
  PRESETS.forEach((preset, i) => {
    const times = rounds.map((round) => round[i]);
    console.log(
      `  ${preset}: ${estimate(times, 0)} ms of CPU, ${(mean(times) / classic).toFixed(1)} times classic`,
    );
  });
}

/** How far the debrief is from the full odds, which in a crowded fleet are themselves a sample until late on. */
function accuracy(preset, players, seeds) {
  const [worst, taken, wronglyWasted] = [[], [], []];
  for (const seed of seeds) {
    const match = play(preset, players, seed);
    for (const seat of SEATS) {
      const rules = targetOf(match, seat);
      for (let shots = seed % STRIDE; shots < match.charts[seat].length; shots += STRIDE) {
        const chart = match.charts[seat].slice(0, shots);
        const [quick, full] = [
          oddsInHindsight({ chart, rules, soundings: [], memory: [] }),
          oddsOf(chart, rules),
        ];
        const gapAt = (square) => 100 * (chanceAt(quick, square, rules) - chanceAt(full, square, rules));
        const squares = unexplored(chart, rules);
        worst.push(Math.max(...squares.map((square) => Math.abs(gapAt(square)))));
        taken.push(gapAt(match.charts[seat][shots].square));
        wronglyWasted.push(
          ...squares.filter((square) => chanceAt(quick, square, rules) === 0 && gapAt(square) < 0),
        );
      }
    }
  }
  console.log(
    `  ${preset}, ${worst.length} positions: worst square ${estimate(worst)} points out, at most ${Math.max(...worst).toFixed(1)};`,
    `square fired at ${estimate(taken.map(Math.abs))}, bias ${estimate(taken)}; ${wronglyWasted.length} wrongly ruled out`,
  );
}

export function presets({ games, seed }) {
  const seeds = (count) => Array.from({ length: Math.ceil(count) }, (_, i) => seed + i);
  for (const players of PAIRS) speed(players, seeds(games / 10));
  for (const players of PAIRS) {
    console.log(`${players.join(" against ")}, the debrief's odds against the full ones:`);
    for (const preset of ["classic", "sea-battle", "german"]) accuracy(preset, players, seeds(games / 50));
  }
}
