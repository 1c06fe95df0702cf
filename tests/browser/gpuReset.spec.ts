import { launchOptions } from "../support/chromium";
import { expect, test } from "../support/page";
import { catchGame, pretendGpu } from "../support/probes";

// Only a real reset empties 2D canvases, and only those that are on the GPU, which here is SwiftShader.
test.use({
  launchOptions: launchOptions(
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--ignore-gpu-blocklist",
    "--enable-gpu-rasterization",
    "--disable-gpu-process-crash-limit",
    "--disable-domain-blocking-for-3d-apis",
  ),
  viewport: { width: 640, height: 360 },
  contextOptions: { reducedMotion: "reduce" },
});

/** By name, the total opacity of each picture on screen. */
function inkOnScreen() {
  const shown = window.game.scene.scenes.flatMap(({ children }) => children.list);
  const pictures = shown.map(({ texture }) => texture).filter((each) => each?.key.startsWith("picture:"));
  return Object.fromEntries(
    [...new Set(pictures)].map((picture) => {
      const pen = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
      pen.drawImage(picture.getSourceImage(), 0, 0, 32, 32);
      return [
        picture.key,
        pen.getImageData(0, 0, 32, 32).data.reduce((sum, value, i) => (i % 4 === 3 ? sum + value : sum), 0),
      ];
    }),
  );
}

/** Returns once a canvas of the test's own has been emptied, which shows that the reset was real. */
async function resetGpu(browser, page) {
  await page.evaluate(() => {
    window.witness = document.createElement("canvas");
    window.witness.getContext("2d").fillRect(0, 0, 300, 150);
    window.isReset = false;
    window.witness.addEventListener("contextrestored", () => {
      window.isReset = true;
    });
    return createImageBitmap(window.witness).then(() => {});
  });
  await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await page.waitForFunction(() => window.isReset);
}

for (const renderer of ["Canvas", "WebGL"]) {
  test(`on ${renderer}, the title and a battle are drawn again after the GPU is reset`, async ({
    browser,
    game,
    page,
  }) => {
    await page.addInitScript(catchGame);
    if (renderer === "WebGL") await page.addInitScript(pretendGpu);
    async function expectToSurvive() {
      const before = await page.evaluate(inkOnScreen);
      expect(Object.keys(before).length).toBeGreaterThan(2);
      await resetGpu(browser, page);
      const faded = async () =>
        Object.entries(await page.evaluate(inkOnScreen))
          .filter(([name, ink]) => !(ink >= before[name] / 2))
          .map(([name]) => name);
      await expect.poll(faded).toEqual([]);
    }

    await game.open("?seed=1&pace=instant");
    expect(await page.evaluate(() => Boolean(window.game.renderer.gl))).toBe(renderer === "WebGL");
    await expectToSurvive();

    await game.open("?play=cadet&seed=1&pace=instant");
    await game.say("random", "ready", "E5");
    await expect(game.lines).toHaveCount(2);
    const redAt = async (square) => (await game.colourAt(await game.centre("Enemy waters", square)))[0];
    await expect.poll(() => redAt("E5")).toBeGreaterThan(200);
    await expectToSurvive();
    await game.click("Enemy waters", "H8");
    for (const square of ["E5", "H8"]) await expect.poll(() => redAt(square)).toBeGreaterThan(200);
    expect(await redAt("A1")).toBeLessThan(80);
  });
}
