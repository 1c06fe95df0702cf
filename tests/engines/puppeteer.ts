import puppeteer from "puppeteer-core";
import { launchOptions } from "../support/chromium";
import type { Driver } from "./driver";
import { findProgram } from "./programs";

async function launch(options, downloadPath): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, timeout: 0, protocolTimeout: 0 });
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  const page = await context.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (size) => page.setViewport(size),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    move: ({ x, y }) => page.mouse.move(x, y),
    press: () => page.mouse.down(),
    release: () => page.mouse.up(),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

/** Playwright needs a Firefox of its own making, so Puppeteer drives the one that players have. */
export const firefox = (downloads) =>
  launch({ browser: "firefox", executablePath: findProgram("firefox-esr", "firefox") }, downloads);

export const chromium = (downloads) => launch(launchOptions("--disable-3d-apis", "--no-sandbox"), downloads);
