import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA].map(
    (root) => `${root}\\Google\\Chrome\\Application\\chrome.exe`,
  ),
];

export const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

/** The path of the browser that CHROME_BIN names, or else of any Chromium that is installed. */
export function findBrowser() {
  const chosen = process.env.CHROME_BIN;
  if (!chosen) return [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
  const path = [chosen, ...onPath(chosen)].find(existsSync);
  if (!path) throw new Error(`CHROME_BIN is ${chosen}, but there is no such file.`);
  return path;
}

/** Playwright's download goes into the user's own cache, so the system is left as it was. */
function downloadBrowser() {
  const installer = ["node_modules/@playwright/test/cli.js", "install", "chromium", "--no-shell"];
  if (spawnSync(process.execPath, installer, { stdio: "inherit" }).status !== 0)
    throw new Error("No browser to test in. Install Chrome or Chromium, set CHROME_BIN, or use .ci/run.");
  return chromium.executablePath();
}

/** Says which browser is used, once: workers inherit the answer. */
function executablePath() {
  if (!process.env.BATTLESHIP_BROWSER) {
    process.env.BATTLESHIP_BROWSER = findBrowser() ?? downloadBrowser();
    console.log(`Browser: ${process.env.BATTLESHIP_BROWSER}`);
  }
  return process.env.BATTLESHIP_BROWSER;
}

/** This list replaces Playwright's own, so it repeats the features that would reach for the network. */
const UNWANTED = [
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "PaintHolding"],
  // The address bar is a web page of its own, and starting one for each test costs more than most tests do.
  ...[
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "InitialWebUI",
    "PreloadTopChromeWebUI",
  ],
];

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  `--disable-features=${UNWANTED.join()}`,
];

export const launchOptions = (...flags) => ({ executablePath: executablePath(), args: [...QUIET, ...flags] });
