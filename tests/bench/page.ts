import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { BOTS } from "../../src/bots";
import { seeded } from "../../src/engine";
import { hunt, placing, SPREAD } from "../support/fixtures";
import { pretendGpu, timeFrames } from "../support/probes";
import { scout } from "../support/scout";
import { leaks } from "./leaks";
import { pace } from "./pace";
import { rest } from "./rest";
import { estimate, quantile } from "./statistics";
import { withPage } from "./withPage";

const RUNS = 3;
const SAMPLE_MS = 4000;
/** Software WebGL draws about ten frames a second, and a 95th percentile needs over a hundred. */
const WEBGL_SAMPLE_MS = 12_000;

async function sampleFrames(page, duration = SAMPLE_MS) {
  const start = await page.evaluate(() => {
    window.costs = [];
    return performance.now();
  });
  await page.waitForTimeout(duration);
  const [costs, end] = await page.evaluate(() => [window.costs, performance.now()]);
  return { costs, rate: (costs.length * 1000) / (end - start) };
}

/** Two bots at fast pace, from their fortieth shot: ships burn, and something is always in the air. */
async function busyBattle({ page, open, lines }, duration) {
  await open("?watch=captain,captain&seed=5&pace=fast");
  await lines.nth(39).waitFor({ state: "attached", timeout: 120_000 });
  const renderer = await page.evaluate(() => (window.game.renderer.gl ? "WebGL" : "Canvas"));
  return { renderer, ...(await sampleFrames(page, duration)) };
}

/** A patrol with a move every half second, so that ripples, return fire and points overlap. */
async function busyPatrol({ page, open, say }) {
  await open("?patrol&seed=5");
  await say("A1", "F6");
  const sample = sampleFrames(page);
  for (const square of ["A6", "F1", "C3", "D4", "B4", "E2", "C6"]) {
    await say(square);
    await page.waitForTimeout(500);
  }
  return sample;
}

async function emptyScene({ page }) {
  await page.goto("about:blank");
  const stock = readFileSync("node_modules/phaser/dist/phaser.min.js", "utf8");
  await page.addScriptTag({
    content: `{ const exports = {}, module = {};\n${stock}\nwindow.stock = module.exports; }`,
  });
  await page.evaluate(() => {
    window.game = new window.stock.Game({ type: window.stock.CANVAS, width: 1280, height: 720, scene: {} });
  });
  await page.waitForTimeout(1000);
  return sampleFrames(page);
}

function size() {
  const scripts = readdirSync("dist/web", { recursive: true }).filter((file) => file.endsWith(".js"));
  const weigh = (files) =>
    Math.round(
      files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/web/${file}`)).length, 0) / 1000,
    );
  const page = readFileSync("dist/web/index.html", "utf8");
  const first = scripts.filter((file) => page.includes(basename(file)));
  console.log(`JavaScript, gzipped: ${weigh(first)} kB before play, ${weigh(scripts)} kB in all`);
}

async function frames() {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push([
      await withPage([timeFrames], emptyScene),
      await withPage([timeFrames], busyBattle),
      await withPage([timeFrames], busyPatrol),
    ]);
  }
  console.log(
    `Empty Phaser scene, Canvas: ${estimate(
      runs.map(([empty]) => empty.rate),
      1,
    )} frames a second`,
  );
  console.log(
    `Busy battle, ${runs[0][1].renderer}: ${estimate(
      runs.map(([, busy]) => busy.rate),
      1,
    )} frames a second`,
  );
  console.log(`Ratio: ${estimate(runs.map(([empty, busy]) => busy.rate / empty.rate))}`);
  console.log(`Ratio in a patrol: ${estimate(runs.map(([empty, , patrol]) => patrol.rate / empty.rate))}`);
}

async function webgl() {
  const p95s = [];
  for (let run = 0; run < RUNS; run++) {
    const { costs, renderer } = await withPage([timeFrames, pretendGpu], (game) =>
      busyBattle(game, WEBGL_SAMPLE_MS),
    );
    if (renderer !== "WebGL") throw new Error("This browser has no WebGL.");
    p95s.push(quantile(costs, 0.95));
  }
  console.log(`Script time a frame on WebGL, p95: ${estimate(p95s, 1)} ms`);
}

/** From pressing Debrief to the last shot judged, with nothing counted beforehand. */
async function debrief({ seed }) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    await withPage([], async ({ page, open, say, button }) => {
      const plan = scout("captain", seed + run, SPREAD);
      await open(`?play=captain&seed=${seed + run}&pace=instant`);
      await say(
        ...placing(SPREAD),
        "ready",
        ...hunt(BOTS.lieutenant, plan.fleet, seeded(run)).map(({ square }) => square),
      );
      await page.waitForTimeout(3000);
      const start = performance.now();
      await button("Debrief").click();
      await page.waitForFunction(() => /aim/i.test(document.querySelector(".conclusion")?.textContent));
      times.push((performance.now() - start) / 1000);
    });
  }
  console.log(`Whole analysis of a game: ${estimate(times, 1)} s`);
}

export const PAGE_BENCHMARKS = { size, frames, rest, webgl, pace, debrief, leaks };

export const buildSite = () => build({ logLevel: "warn" });
