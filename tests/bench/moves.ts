import { BOTS } from "../../src/bots";
import {
  branch,
  CLASSIC,
  checkVariant,
  fleetOf,
  LENGTHS,
  pick,
  seeded,
  sizeOf,
  squaresOn,
} from "../../src/engine";
import { playMatch } from "./match";
import { estimate, quantile, stopwatch } from "./statistics";

const TARGET_MS = 300;

/** The share of the board that a fleet takes, with the water that it keeps clear. */
const fullnessOf = ({ columns, rows, land, fleet, spacing }) =>
  spacing === "apart"
    ? (2 * (sizeOf(fleet) + fleet.length)) / ((columns + 1) * (rows + 1) - land.length)
    : sizeOf(fleet) / (columns * rows - land.length);

function randomRules(random, leastFullness) {
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  for (;;) {
    const board = { columns: between(6, 12), rows: between(6, 12) };
    const landShare = pick([0, 0, 0.05, 0.2], random);
    const turn = pick(["one", "one", "again", "salvo"], random);
    const rules = {
      ...CLASSIC,
      ...board,
      land: squaresOn(board).filter(() => random() < landShare),
      fleet: fleetOf(Array.from({ length: between(1, 12) }, () => between(1, 5))),
      spacing: pick(["touch", "apart"], random),
      reveal: pick(["sunk", "sunk", "hit"], random),
      turn,
      arms: turn === "again" ? pick(["shells", "arsenal"], random) : "shells",
    };
    if (fullnessOf(rules) >= leastFullness && fullnessOf(rules) <= 1 && !checkVariant(rules)) return rules;
  }
}

const describe = ({ columns, rows, fleet, land, spacing, turn, reveal, arms }) =>
  `${columns}x${rows} ${fleet.map((ship) => LENGTHS[ship])} land=${land} ${spacing} ${turn} ${reveal} ${arms}`;

/** The Admiral against each rank in turn, on random legal variants. Every other one is at least 80% full. */
export function moves({ games, seed }) {
  const times = { hide: [], attack: [] };
  const slowest = { hide: { ms: 0 }, attack: { ms: 0 } };
  for (let game = 0; game < games; game++) {
    const rules = randomRules(seeded(branch(seed, game, "rules")), game % 2 ? 0.8 : 0);
    const timed = (bot, job) => (first, second) => {
      const elapsed = stopwatch();
      const result = BOTS[bot][job](first, second);
      const ms = elapsed();
      times[job].push(ms);
      const where = `game ${game}, ${bot}, ${describe(rules)}`;
      if (ms > slowest[job].ms) slowest[job] = { ms, where };
      if (ms > TARGET_MS) console.log(`Too slow: ${job}, ${ms.toFixed(0)} ms, ${where}`);
      return result;
    };
    const players = ["admiral", ["captain", "lieutenant", "cadet"][game % 3]].map((bot) => ({
      hide: timed(bot, "hide"),
      attack: timed(bot, "attack"),
    }));
    playMatch(rules, players, branch(seed, game), 0);
    if (game % 250 === 249) console.log(`${game + 1} games played`);
  }
  for (const [job, all] of Object.entries(times)) {
    const over = all.filter((ms) => ms > TARGET_MS).length;
    console.log(
      `${job}: ${all.length} in ${games} games, ${over} over ${TARGET_MS} ms of CPU time; ` +
        `mean ${estimate(all)} ms, 99.9% within ${quantile(all, 0.999).toFixed(0)} ms\n` +
        `  slowest: ${slowest[job].ms.toFixed(0)} ms, ${slowest[job].where}`,
    );
  }
}
