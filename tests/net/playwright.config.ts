import { defineConfig } from "@playwright/test";
import usual from "../playwright.config";
import { requireIsolation } from "./isolation";

const LAN = "192.168.77.2";

requireIsolation("test:net");

export default defineConfig({
  ...usual,
  testDir: ".",
  projects: [{ name: "net" }],
  outputDir: "../../test-results",
  workers: 1,
  use: { ...usual.use, baseURL: `http://${LAN}:7410/` },
  webServer: { command: "node ../../dist/cli.js --host 0.0.0.0", port: 7410 },
});
