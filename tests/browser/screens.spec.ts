import { expectCanvasAlive } from "../support/canvas";
import { expect, test } from "../support/page";
import { catchGame } from "../support/probes";

test.describe("at a pixel ratio of 3", () => {
  test.use({ viewport: { width: 390, height: 780 }, deviceScaleFactor: 3 });

  test("the canvas has a pixel for each of the screen's, and clicks land true", async ({ game, page }) => {
    await game.open("?play=cadet&pace=instant");
    await expect(page.locator("canvas")).toHaveJSProperty("width", 1170);
    await game.button("Random").click();
    await game.button("Ready").click();
    await game.click("Enemy waters", "J10");
    await expect(game.lines.first()).toContainText("J10");
  });
});

test("when the page is pushed aside, as by a phone's keyboard, clicks still land true", async ({
  game,
  page,
}) => {
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready");
  await page.addStyleTag({ content: "#game { translate: -60px -60px; }" });
  await game.click("Enemy waters", "E5");
  await expect(game.lines.first()).toContainText("E5");
});

test("a resize with a shell in the air ends on the right board", async ({ game, page }) => {
  await game.open("?play=cadet&seed=1");
  await game.say("random", "ready", "e5");
  await page.setViewportSize({ width: 500, height: 900 });
  await expect(game.cell("Enemy waters", "E5")).toHaveAccessibleName(/hit|miss/);
  await expect
    .poll(async () => (await game.colourAt(await game.centre("Enemy waters", "E5")))[0])
    .toBeGreaterThan(200);
});

test("a game goes on in a tab that draws no frames", async ({ game, page }) => {
  await game.open("?play=cadet&pace=fast");
  await game.say("random", "ready");
  await game.setHidden(true);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await game.say("e5", "f6");
  await expect(game.lines).toHaveText([/E5/, /^Cadet/, /F6/, /^Cadet/]);
});

test("a puzzle that nobody touches stops drawing, and a click on it is drawn", async ({ game, page }) => {
  await page.addInitScript(catchGame);
  await game.open("?puzzle=2026-12-21");
  await page.evaluate(() => {
    const note = () => Object.assign(window, { lastDrawn: performance.now() });
    window.game.events.on("postrender", note);
    note();
  });
  await page.waitForFunction(() => performance.now() - window.lastDrawn > 1000, null, { polling: 100 });
  const square = await page
    .getByRole("gridcell", { name: /unknown/ })
    .first()
    .boundingBox();
  const middle = { x: square.x + square.width / 2, y: square.y + square.height / 2 };
  const before = await game.colourAt(middle);
  await page.mouse.click(middle.x, middle.y);
  await expect.poll(() => game.colourAt(middle)).not.toEqual(before);
  await expectCanvasAlive(page);
});
