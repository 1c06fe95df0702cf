import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { createServer } from "vite";
import { launchOptions } from "../support/chromium";

/** Runs in the page. Every piece is rendered at full volume, and the last adds the loudest effects to the loudest music. */
const RENDER = `(async () => {
  const from = (name) => import("/src/platform/sound/" + name + ".ts");
  const [{ Synth }, { PIECES, pulseBar, STINGERS }, { SOUNDS }] = await Promise.all(["Synth", "music", "voices"].map(from));
  const bars = (count, barAt) => Array.from({ length: count }, (_, i) => barAt(i));
  const pieces = {
    theme: [bars(16, PIECES.theme)],
    "pulse, calm": [bars(4, (i) => pulseBar(i, 0))],
    "pulse, halfway": [bars(4, (i) => pulseBar(i, 0.5))],
    "pulse, last ship": [bars(4, (i) => pulseBar(i, 0.9))],
    showdown: [bars(8, (i) => PIECES.showdown(i, 0.9))],
    anthem: [bars(8, PIECES.anthem)],
    ...Object.fromEntries(Object.entries(STINGERS).map(([name, voices]) => [name, [[{ seconds: 4, voices }]]])),
    "sinking over the pulse": [bars(2, (i) => pulseBar(i, 0.9)), [...SOUNDS.sunk, ...SOUNDS.alarm]],
  };
  const rendered = {};
  for (const [name, [music, effects = []]] of Object.entries(pieces)) {
    const seconds = music.reduce((sum, bar) => sum + bar.seconds, 1);
    const synth = new Synth(new OfflineAudioContext(1, Math.round(seconds * 22050), 22050));
    music.reduce((at, bar) => (synth.play(bar.voices, synth.music, at), at + bar.seconds), 0.1);
    synth.play(effects, synth.effects, 1);
    rendered[name] = [...(await synth.audio.startRendering()).getChannelData(0)].join();
  }
  return rendered;
})()`;

const decibels = (level) => `${(20 * Math.log10(level)).toFixed(1)} dB`;

/** With `audio`, also writes the samples there, as raw 32-bit floats at 22,050 Hz. */
export async function sound({ audio }) {
  const server = await createServer({
    configFile: false,
    server: { host: "127.0.0.1" },
    optimizeDeps: { noDiscovery: true },
    logLevel: "silent",
  });
  await server.listen(0);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}src/platform/sound/voices.ts`);
  const pieces = Object.entries(await page.evaluate(RENDER)).map(([name, text]) => [
    name,
    text.split(",").map(Number),
  ]);
  await Promise.all([browser.close(), server.close()]);
  for (const [name, samples] of pieces) {
    const peak = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    const mean = Math.sqrt(samples.reduce((sum, each) => sum + each ** 2, 0) / samples.length);
    const clipped = samples.filter((each) => Math.abs(each) >= 1).length;
    console.log(`${name}: peak ${decibels(peak)}, RMS ${decibels(mean)}, ${clipped} samples clipped`);
  }
  if (audio) writeFileSync(audio, Float32Array.from(pieces.flatMap(([, samples]) => samples)));
}
