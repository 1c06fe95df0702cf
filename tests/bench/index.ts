import { parseArgs } from "node:util";
import { arsenal } from "./arsenal";
import { bots } from "./bots";
import { campaign } from "./campaign";
import { echo } from "./echo";
import { firstOdds } from "./firstOdds";
import { moves } from "./moves";
import { odds } from "./odds";
import { buildSite, PAGE_BENCHMARKS } from "./page";
import { patrol } from "./patrol";
import { presets } from "./presets";
import { puzzle } from "./puzzle";
import { sound } from "./sound";
import { storage } from "./storage";

const BENCHMARKS = {
  arsenal,
  bots,
  campaign,
  echo,
  firstOdds,
  moves,
  odds,
  patrol,
  presets,
  puzzle,
  sound,
  storage,
  ...PAGE_BENCHMARKS,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "100" },
    seed: { type: "string", default: "2026" },
    bot: { type: "string", multiple: true },
    style: { type: "string", multiple: true },
    mission: { type: "string", multiple: true },
    part: { type: "string", multiple: true },
    patrols: { type: "string" },
    seas: { type: "string" },
    audio: { type: "string" },
    chart: { type: "string" },
    variant: { type: "string", default: "classic" },
    prior: { type: "string", default: "people" },
    against: { type: "string" },
    cores: { type: "string" },
  },
});
// These take many minutes, so they run only when named.
const SLOW = ["leaks", "patrol"];
const names =
  positionals.length > 0 ? positionals : Object.keys(BENCHMARKS).filter((name) => !SLOW.includes(name));
if (!names.every((name) => name in BENCHMARKS)) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

if (names.some((name) => name in PAGE_BENCHMARKS)) await buildSite();
for (const name of names) {
  console.log(`\n== ${name}`);
  await BENCHMARKS[name]({ ...values, games: Number(values.games), seed: Number(values.seed) });
}
