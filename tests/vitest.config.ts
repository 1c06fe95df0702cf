import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["tests/support/properties.ts"],
    // Only a guard against a hang: speed is the benchmarks' business.
    testTimeout: 120_000,
  },
});
