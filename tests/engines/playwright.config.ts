import { defineConfig } from "@playwright/test";
import { requireIsolation } from "../net/isolation";
import { PATIENCE } from "./player";

requireIsolation("test:engines");

export default defineConfig({
  testDir: ".",
  outputDir: "../../test-results",
  forbidOnly: true,
  workers: 1,
  // Only guards against a hang: speed is the benchmarks' business.
  timeout: 300_000,
  expect: { timeout: PATIENCE },
  projects: [{ name: "firefox" }, { name: "webkit" }],
  reporter: "list",
});
