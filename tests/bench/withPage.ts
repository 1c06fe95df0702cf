import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "../support/chromium";
import { playerAt } from "../support/page";
import { catchGame } from "../support/probes";

/** Runs `use` on the built game in a new browser, with `scripts` run in the page first. */
export async function withPage(scripts, use) {
  const browser = await chromium.launch(launchOptions());
  const server = await preview({ preview: { port: 0, host: "127.0.0.1" }, logLevel: "silent" });
  try {
    const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 720 } });
    // tsx wraps functions in a naming helper, which the page lacks.
    await page.addInitScript("window.__name = (f) => f");
    for (const script of [catchGame, ...scripts]) await page.addInitScript(script);
    return await use(playerAt(page, server.resolvedUrls.local[0]));
  } finally {
    await browser.close();
    await server.close();
  }
}
