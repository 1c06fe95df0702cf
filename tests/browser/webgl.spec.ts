import { launchOptions } from "../support/chromium";
import { expect, test } from "../support/page";
import { breakFrames, catchGame, pretendGpu } from "../support/probes";

test.use({
  launchOptions: launchOptions("--disable-gpu", "--enable-unsafe-swiftshader"),
  viewport: { width: 640, height: 360 },
});

const usesWebGL = (page) => page.evaluate(() => Boolean(window.game.renderer.gl));

test.beforeEach(({ page }) => page.addInitScript(catchGame));

test("where WebGL is software-rendered, the game picks Canvas", async ({ game, page }) => {
  await game.open();
  expect(await page.evaluate(() => Boolean(document.createElement("canvas").getContext("webgl")))).toBe(true);
  expect(await usesWebGL(page)).toBe(false);
});

test("on WebGL a shot is drawn, and is still there after the context is lost and restored", async ({
  game,
  page,
}) => {
  await page.addInitScript(pretendGpu);
  await game.open("?play=cadet&seed=1&pace=fast");
  expect(await usesWebGL(page)).toBe(true);
  for (const name of ["Random", "Ready"]) await game.button(name).click();
  const redAt = async (square) => (await game.colourAt(await game.centre("Enemy waters", square)))[0];
  await game.click("Enemy waters", "E5");
  await expect(game.lines).toHaveCount(2);
  await expect(game.status).toHaveText("Your shot");

  await page.evaluate(async () => {
    const { canvas, renderer } = window.game;
    const next = (type) =>
      new Promise((done) => canvas.addEventListener(type, () => setTimeout(done), { once: true }));
    const context = renderer.gl.getExtension("WEBGL_lose_context");
    context.loseContext();
    await next("webglcontextlost");
    context.restoreContext();
    await next("webglcontextrestored");
  });
  await game.click("Enemy waters", "H8");
  for (const square of ["E5", "H8"]) await expect.poll(() => redAt(square)).toBeGreaterThan(200);
  expect(await redAt("A1")).toBeLessThan(80);
});

for (const [fault, cause] of [
  [
    "the context is lost for good",
    () => window.game.renderer.gl.getExtension("WEBGL_lose_context").loseContext(),
  ],
  ["every frame fails", breakFrames],
]) {
  test(`when ${fault}, the same game goes on in Canvas`, async ({ game, page }) => {
    await page.addInitScript(pretendGpu);
    await game.open("?play=cadet&seed=1&pace=instant");
    await game.say("random", "ready", "E5");
    await expect(game.lines).toHaveCount(2);
    expect(await usesWebGL(page)).toBe(true);

    if (cause === breakFrames) game.expectErrors();
    await page.evaluate(cause, Infinity);
    await page.waitForFunction(() => window.game.isRunning && !window.game.renderer.gl);
    await expect(page.locator("#stage canvas")).toHaveCount(1);
    await game.click("Enemy waters", "H8");
    const redAt = async (square) => (await game.colourAt(await game.centre("Enemy waters", square)))[0];
    for (const square of ["E5", "H8"]) await expect.poll(() => redAt(square)).toBeGreaterThan(200);
    expect(await redAt("A1")).toBeLessThan(80);
  });
}
