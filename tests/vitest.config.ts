import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["tests/support/properties.ts"],
    // On two cores the default is one worker.
    maxWorkers: "100%",
    // Loading the source anew for each file would take longer than most files do.
    isolate: false,
    // Only a guard against a hang: speed is the benchmarks' business.
    testTimeout: 120_000,
  },
});
