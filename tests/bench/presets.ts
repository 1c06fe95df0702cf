import { oddsInHindsight } from "../../src/bots/hindsight";
import {
  bySeat,
  CLASSIC,
  chanceAt,
  PRESETS,
  presetRules,
  SEATS,
  targetOf,
  unexplored,
} from "../../src/engine";
import { callsOf, judge, summarise } from "../../src/game/records/analysis";
import { oddsOf } from "../../src/odds";
import { playMatch } from "./match";
import { estimate, mean } from "./statistics";

const PAIRS = [
  ["captain", "admiral"],
  ["cadet", "admiral"],
];

/** Other programs share the machine, so the clock on the wall says little. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const play = (preset, players, seed) => playMatch({ ...CLASSIC, ...presetRules(preset) }, players, seed, 0);

/** By shooter and by shots fired, the odds before each call. */
function oddsIn(match, oddsFor) {
  const odds = bySeat(() => []);
  for (const { shooter, shots } of callsOf(match)) {
    const [chart, rules] = [match.charts[shooter].slice(0, shots), targetOf(match, shooter)];
    odds[shooter][shots] ??= oddsFor({ chart, rules, soundings: [], memory: [] });
  }
  return odds;
}

const verdictsBy = (match, odds) => judge(match, ({ shooter, shots }) => odds[shooter][shots]);

function timeOf(preset, players, seed) {
  const start = cpuTime();
  const match = play(preset, players, seed);
  verdictsBy(match, oddsIn(match, oddsInHindsight));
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

/** How far the debrief is from the full odds, which for the largest counts are themselves a sample. */
function accuracy(preset, seeds) {
  const gaps = { "worst square": [], "shot's chance": [], aim: [], "luck, in hits": [], "wasted shots": [] };
  for (const [i, seed] of seeds.entries()) {
    const match = play(preset, PAIRS[i % PAIRS.length], seed);
    const { rules, charts } = match;
    const odds = [oddsInHindsight, ({ chart }) => oddsOf(chart, rules)].map((each) => oddsIn(match, each));
    const [quick, full] = odds.map((each) => verdictsBy(match, each));
    for (const { shooter, shots } of callsOf(match)) {
      const gapAt = (square) =>
        Math.abs(
          chanceAt(odds[0][shooter][shots], square, rules) - chanceAt(odds[1][shooter][shots], square, rules),
        );
      gaps["worst square"].push(
        100 * Math.max(...unexplored(charts[shooter].slice(0, shots), rules).map(gapAt)),
      );
    }
    gaps["shot's chance"].push(
      ...quick.map(({ chance }, shot) => 100 * Math.abs(chance - full[shot].chance)),
    );
    for (const seat of SEATS) {
      const [a, b] = [quick, full].map((verdicts) => summarise(verdicts, seat, rules));
      gaps.aim.push(100 * Math.abs(a.aim - b.aim));
      gaps["luck, in hits"].push(Math.abs(a.luck - b.luck));
      gaps["wasted shots"].push(Math.abs(a.wasted - b.wasted));
    }
  }
  console.log(`${preset}, gaps from the full odds in ${seeds.length} games, in points:`);
  for (const [name, values] of Object.entries(gaps))
    console.log(`  ${name}: ${estimate(values)}, at most ${Math.max(...values).toFixed(2)}`);
}

export function presets({ games, seed }) {
  const seeds = (count) => Array.from({ length: Math.ceil(count) }, (_, i) => seed + i);
  for (const players of PAIRS) speed(players, seeds(games / 5));
  for (const preset of ["classic", "sea-battle", "german"]) accuracy(preset, seeds(games / 25));
}
