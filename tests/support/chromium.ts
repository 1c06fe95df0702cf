import { execFileSync } from "node:child_process";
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

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
const installed = () =>
  [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });

function locate() {
  const chosen = process.env.CHROME_BIN;
  if (chosen) {
    const path = [chosen, ...onPath(chosen)].find(existsSync);
    if (!path) throw new Error(`CHROME_BIN is ${chosen}, but there is no such file.`);
    return [path, "from CHROME_BIN"];
  }
  if (installed()) return [installed(), "already installed"];
  // Ubuntu has apt too, but its Chromium package is only a pointer to a snap.
  if (process.getuid?.() === 0 && onPath("apt-get").some(existsSync) && !existsSync("/etc/lsb-release")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium");
    return [installed(), "Debian's package, just installed"];
  }
  run(process.execPath, "node_modules/@playwright/test/cli.js", "install", "chromium");
  return [chromium.executablePath(), "Playwright's download"];
}

/** Finds or installs a Chromium and says which, once: workers inherit the answer. */
function executablePath() {
  if (!process.env.BATTLESHIP_BROWSER) {
    const [path, origin] = locate();
    console.log(`Browser: ${path} (${origin})`);
    process.env.BATTLESHIP_BROWSER = path;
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
