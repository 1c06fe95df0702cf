import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { build } from "vite";
import { positionFrom } from "../unit/odds/variants";
import { estimate } from "./statistics";

const RELEASE = "7a1bb8b";

/** The slowest positions that we know to be counted exactly. */
const PARTS = {
  classic: { processes: 10, positions: ["A1=miss J10=miss J1=miss", "E5=hit", "C3=hit H8=hit D7=hit"] },
  variants: {
    processes: 4,
    positions: [
      "--board 11x11 --fleet 5,4,3,2,1 --spacing apart",
      "--board 12x10 --fleet 5,4,3,2,1 --spacing apart",
      "--board 12x11 --spacing apart",
    ],
  },
};

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "battleship-odds-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Bundled as it is shipped, since tsx slows calls between modules. Gives the bundle's address. */
export async function bundleOdds(checkout) {
  const outDir = scratchFolder();
  const ssr = resolve(checkout, "src/odds/index.ts");
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: { ssr, outDir, rolldownOptions: { output: { entryFileNames: "odds.mjs" } } },
  });
  return pathToFileURL(join(outDir, "odds.mjs")).href;
}

function releasedCheckout() {
  const folder = scratchFolder();
  execFileSync("tar", ["-x", "-C", folder], {
    input: execFileSync("git", ["archive", RELEASE, "src"], { maxBuffer: 1e8 }),
  });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** Loading the code is timed too, and CPU time includes the threads that compile it. */
function countInNewProcess(bundle, { shots, rules }) {
  const script = `const [before, start] = [process.cpuUsage(), performance.now()];
    const { oddsOf } = await import(${JSON.stringify(bundle)});
    const odds = oddsOf(${JSON.stringify(shots)}, ${JSON.stringify(rules)});
    const [{ user, system }, clock] = [process.cpuUsage(before), performance.now() - start];
    console.log(JSON.stringify({ odds, cpu: (user + system) / 1000, clock }));`;
  return JSON.parse(String(execFileSync(process.execPath, ["--input-type=module", "-e", script])));
}

/** A new process's first count, by turns with that of the release, or of the checkout `against`. */
export async function firstOdds({ against, part = Object.keys(PARTS) }) {
  const bundles = [await bundleOdds("."), await bundleOdds(against ?? releasedCheckout())];
  for (const name of part) {
    const { processes, positions } = PARTS[name];
    console.log(`${name}, beside ${against ?? RELEASE}:`);
    for (const args of positions) {
      const runs = Array.from({ length: processes }, () =>
        bundles.map((bundle) => countInNewProcess(bundle, positionFrom(args))),
      );
      const [ours, theirs] = runs[0];
      const isSame = isDeepStrictEqual(ours.odds, theirs.odds);
      console.log(
        `  ${args}: ${ours.odds.exact ? "exact" : "SAMPLED"}, ${isSame ? "the same" : "DIFFERENT"} odds`,
      );
      for (const kind of ["cpu", "clock"]) {
        const times = (side) =>
          estimate(
            runs.map((pair) => pair[side][kind]),
            0,
          );
        const ratios = runs.map(([ours, theirs]) => ours[kind] / theirs[kind]);
        console.log(`    ${kind}: ${times(0)} ms against ${times(1)} ms, or ${estimate(ratios)} as long`);
      }
    }
  }
}
