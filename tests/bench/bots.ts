import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { BOTS } from "../../src/bots";
import { distributionChart } from "./distributions";
import { estimate, mean, quantile } from "./statistics";
import { STYLES } from "./styles";

const BATCH = 20;

const COLUMNS = [
  ...[...Object.keys(BOTS), "likeliest"].map((bot) => ({ name: bot, bot, length: 1 })),
  { name: "series", bot: "admiral", length: 20 },
];

const ROWS = {
  ...Object.fromEntries(Object.keys(STYLES).map((style) => [style, { style }])),
  "no touching": { style: "apart", spacing: "apart" },
  "salvos of 5": { style: "uniform", salvo: 5 },
};

/** The yardstick knows only the classic rules. */
const canPlay = (bot, { spacing, salvo }) => bot in BOTS || !(spacing || salvo);

/** Hands the batches out to a process on each core. */
async function playAll(batches) {
  const total = batches.length;
  let done = 0;
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      const core = fork(new URL("./series.ts", import.meta.url));
      for (let batch = batches.pop(); batch; batch = batches.pop()) {
        core.send(batch.job);
        const [{ series, times }] = await once(core, "message");
        batch.cell.series.push(...series);
        batch.cell.times.push(times);
        const step = Math.floor((20 * ++done) / total);
        if (step > Math.floor((20 * (done - 1)) / total)) process.stderr.write(`${step * 5}% `);
      }
      core.disconnect();
    }),
  );
  process.stderr.write("\n");
}

export async function bots({ games, seed, bot, style, chart }) {
  const columns = COLUMNS.filter(({ name }) => !bot || bot.includes(name));
  const styles = Object.keys(ROWS).filter((name) => !style || style.includes(name));
  const cells = styles.flatMap((name) =>
    columns
      .filter(({ bot }) => canPlay(bot, ROWS[name]))
      .map((column) => ({ ...column, style: name, series: [], times: [] })),
  );
  await playAll(
    cells.flatMap((cell) =>
      Array.from({ length: Math.ceil(games / BATCH) }, (_, i) => {
        const count = BATCH / cell.length;
        return {
          cell,
          job: { ...ROWS[cell.style], bot: cell.bot, length: cell.length, seed, from: i * count, count },
        };
      }),
    ),
  );

  console.log(`Mean shots to sink a fleet, ${games} games each. "series" is the Admiral over series of 20.`);
  // Games within a series depend on each other, so the error is taken over whole series.
  const row = (name) =>
    cells.filter((cell) => cell.style === name).map((cell) => [cell.name, estimate(cell.series.map(mean))]);
  console.table(Object.fromEntries(styles.map((name) => [name, Object.fromEntries(row(name))])));
  const times = cells.flatMap((cell) => cell.times.flat());
  if (times.length > 0)
    console.log(
      `The Admiral's move: mean ${mean(times).toFixed(2)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms`,
    );
  if (chart) {
    const uniform = cells.filter((cell) => cell.style === "uniform" && cell.name in BOTS);
    writeFileSync(
      chart,
      distributionChart(uniform.map(({ name, series }) => ({ name, scores: series.flat() }))),
    );
  }
}
