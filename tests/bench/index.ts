import { parseArgs } from "node:util";
import { bots } from "./bots";
import { buildSite, PAGE_BENCHMARKS } from "./page";

const BENCHMARKS = { bots, ...PAGE_BENCHMARKS };

const { positionals } = parseArgs({ allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
if (!names.every((name) => name in BENCHMARKS)) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

if (names.some((name) => name in PAGE_BENCHMARKS)) await buildSite();
for (const name of names) {
  console.log(`\n== ${name}`);
  await BENCHMARKS[name]();
}
