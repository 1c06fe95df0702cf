import { networkInterfaces } from "node:os";
import { defineConfig } from "@playwright/test";
import usual from "../playwright.config";

const LAN = "192.168.77.2";

if (Object.keys(networkInterfaces()).some((name) => !["lo", "home", "router"].includes(name))) {
  throw new Error("Run these with `npm run test:net`, which isolates them from the real network.");
}

export default defineConfig({
  ...usual,
  testDir: ".",
  projects: [{ name: "net" }],
  outputDir: "../../test-results",
  workers: 1,
  use: { ...usual.use, baseURL: `http://${LAN}:7410/` },
  webServer: { command: "node ../../dist/cli.js --host 0.0.0.0", port: 7410 },
});
