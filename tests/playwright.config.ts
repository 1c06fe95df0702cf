import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium";

/** CI runs these apart, so that `npm test` stays quick. */
const LONG =
  /(adviser|campaign|debrief|ending|everyone|gpuReset|history|languages?|loading|monkey|presses|saves|screens|twoPlayers|updates|webgl)\.spec/;

export default defineConfig({
  testDir: "browser",
  outputDir: "../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Only guards against a hang: speed is the benchmarks' business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "quick", testIgnore: LONG },
    { name: "long", testMatch: LONG },
  ],
  reporter: "list",
  use: {
    locale: "en-US",
    serviceWorkers: "block",
    viewport: { width: 1024, height: 640 },
    launchOptions: launchOptions("--disable-3d-apis"),
  },
});
