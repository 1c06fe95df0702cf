import { writeFileSync } from "node:fs";
import { onAllCores } from "../../scripts/onAllCores";
import { BOTS, PRIORS } from "../../src/bots";
import { showProgress } from "../../src/cli/arena/progress";
import { differences, mean } from "../../src/cli/arena/statistics";
import { CLASSIC, PRESETS, presetRules } from "../../src/engine";
import { distributionChart } from "./distributions";
import { estimate, quantile } from "./statistics";
import { GENERAL_STYLES, STYLES } from "./styles";

const BATCH = 20;

const COLUMNS = [
  ...[...Object.keys(BOTS), "likeliest"].map((bot) => ({ name: bot, bot, length: 1 })),
  { name: "series", bot: "admiral", length: 20 },
];

const ROWS = {
  ...Object.fromEntries(Object.keys(STYLES).map((style) => [style, { style }])),
  "no touching": { style: "apart", house: { spacing: "apart" } },
  "named hits": { style: "uniform", house: { reveal: "hit" } },
  "salvos of 5": { style: "uniform", salvo: 5 },
};

/** The yardstick fires one shot at a time. */
const canPlay = (bot, { salvo }) => bot in BOTS || !salvo;

function insistOn(flag, values, allowed) {
  if (values.every((value) => allowed.includes(value))) return;
  console.error(`--${flag} takes: ${allowed.join(", ")}.`);
  process.exit(2);
}

/** Hands the batches out to the arena's threads, and adds their scores to their cells. */
async function playAll(batches, cores) {
  const progress = showProgress(batches.length, (done, total) => `${Math.floor((100 * done) / total)}%`);
  const play = ({ job }, ask) => ask(job).finally(() => progress.advance(1));
  const script = new URL("./series.ts", import.meta.url);
  const results = await onAllCores(script, (share) => share(batches, play), cores);
  progress.finish();
  for (const [i, { series, others, times }] of results.entries()) {
    const { cell } = batches[i];
    cell.series.push(...series);
    cell.others.push(...others);
    cell.times.push(times);
  }
}

export async function bots({ games, seed, bot, style, chart, variant, prior, against, cores }) {
  const rows = Object.keys(ROWS).filter(
    (name) => variant === "classic" || GENERAL_STYLES.includes(ROWS[name].style),
  );
  insistOn("variant", [variant], PRESETS);
  insistOn("prior", [prior], PRIORS);
  insistOn("style", style ?? [], rows);
  insistOn(
    "bot",
    bot ?? [],
    COLUMNS.map(({ name }) => name),
  );
  const rules = { ...CLASSIC, ...presetRules(variant) };
  const columns = COLUMNS.filter(({ name }) => !bot || bot.includes(name));
  const styles = rows.filter((name) => !style || style.includes(name));
  const cells = styles.flatMap((name) =>
    columns
      .filter(({ bot }) => canPlay(bot, ROWS[name]))
      .map((column) => ({ ...column, style: name, series: [], others: [], times: [] })),
  );
  await playAll(
    cells.flatMap((cell) =>
      Array.from({ length: Math.ceil(games / BATCH) }, (_, i) => {
        const count = BATCH / cell.length;
        return {
          cell,
          job: {
            ...ROWS[cell.style],
            bot: cell.bot,
            length: cell.length,
            rules,
            prior,
            against,
            seed,
            from: i * count,
            count,
          },
        };
      }),
    ),
    Number(cores) || undefined,
  );

  console.log(`Mean shots to sink a fleet, ${games} games each. "series" is the Admiral over series of 20.`);
  // Games within a series depend on each other, so the error is taken over whole series.
  const print = (scoresOf) => {
    const row = (name) =>
      cells.filter((cell) => cell.style === name).map((cell) => [cell.name, estimate(scoresOf(cell))]);
    console.table(Object.fromEntries(styles.map((name) => [name, Object.fromEntries(row(name))])));
  };
  print(({ series }) => series.map(mean));
  if (against) {
    console.log(`Shots more than the bots in ${against} need for the same fleets. Below zero is better.`);
    print(({ series, others }) => differences(series.map(mean), others.map(mean)));
  }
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
