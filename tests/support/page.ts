import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { middleOf } from "../../src/platform/layout";
import { dockedAt } from "./dock";
import { spareFrames } from "./probes";

export { expect };

/** A player at the page, who knows only what the page shows. */
export function playerAt(page, origin) {
  const grid = (name) => page.getByRole("grid", { name });
  const cell = (name, square) => page.locator(`[aria-label="${name}"] [aria-label^="${square},"]`);
  const centre = async (name, square) => middleOf(await cell(name, square).boundingBox());
  const button = (name) => page.getByRole("button", { name, exact: true });
  const ready = () => expect(page.locator("#splash")).toHaveCount(0);

  return {
    page,
    grid,
    cell,
    centre,
    button,
    status: page.getByRole("status"),
    alert: page.getByRole("alert"),
    command: page.getByRole("textbox", { name: "Command" }),
    lines: page.getByRole("log").locator("p"),
    names: (name) =>
      grid(name).evaluate((node) => [...node.querySelectorAll("[role=gridcell]")].map((c) => c.ariaLabel)),
    async open(query = "") {
      await page.goto(`${origin}${query}`);
      await ready();
    },
    async reload() {
      await page.reload();
      await ready();
    },
    /** From the title, starts the chosen game against this bot. */
    async play(bot) {
      await button(bot).click();
      await button("Play").click();
    },
    /** A real key starts each line and ends it. The rest goes in at once, which is much quicker. */
    async say(...lines) {
      for (const line of lines) {
        await page.keyboard.type(line.slice(0, 1));
        if (line.length > 1) await page.keyboard.insertText(line.slice(1));
        await page.keyboard.press("Enter");
      }
    },
    async click(name, square, options) {
      const { x, y } = await centre(name, square);
      await page.mouse.click(x, y, options);
    },
    async tap(name, square) {
      const { x, y } = await centre(name, square);
      await page.touchscreen.tap(x, y);
    },
    docked: async (...ship) => dockedAt(page.viewportSize(), ...ship),
    async drag(from, to, onTheWay = async () => {}) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await onTheWay();
      await page.mouse.up();
    },
    /** The mean colour of a patch of the screen, as red, green and blue. */
    async colourAt({ x, y }, reach = 2) {
      const shot = await page.screenshot({
        clip: { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach },
      });
      return page.evaluate(
        async (bytes) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen.drawImage(image, 0, 0);
          const { data } = pen.getImageData(0, 0, image.width, image.height);
          return [0, 1, 2].map(
            (c) => (data.reduce((sum, v, i) => (i % 4 === c ? sum + v : sum), 0) * 4) / data.length,
          );
        },
        [...shot],
      );
    },
    async setHidden(hidden) {
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    },
  };
}

export const test = base.extend({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await preview({ preview: { port: 0, host: "127.0.0.1" }, logLevel: "silent" });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],

  /** Also fails the test on any uncaught error, or any request to another origin. */
  game: async ({ page, origin }, use) => {
    await page.addInitScript(spareFrames);
    // As in an installed app, so that the warning about storage covers nothing.
    await page.addInitScript(
      () => navigator.storage && Object.assign(navigator.storage, { persist: async () => true }),
    );
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(origin)) faults.push(request.url());
    });
    await use({ ...playerAt(page, origin), expectErrors: () => page.removeAllListeners("pageerror") });
    expect(faults).toEqual([]);
  },
});
