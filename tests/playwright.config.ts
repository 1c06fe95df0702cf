import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium";

/** These take a third of the time, so CI runs them and `npm test` does not. */
const LONG = /(languages|monkey|gpuReset|loading)\.spec/;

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
