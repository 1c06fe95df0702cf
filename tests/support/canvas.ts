import { expect } from "@playwright/test";

/** Fails unless frames are being drawn to their end and, where anything should move, differ. Needs `catchGame`. */
export async function expectCanvasAlive(page) {
  await page.evaluate(() => {
    const { game } = window;
    // In these scenes only the water need move, and slow frames still it.
    const quiet = ["puzzle", "placement"];
    const isStill = () =>
      game.scene.scenes.every(
        ({ drawing, wiring, quality, scene }) =>
          !drawing || wiring.screen().calm || (quiet.includes(scene.key) && !quality.allows.ripples),
      );
    let first = "";
    window.isCanvasAlive = false;
    game.events.on("postrender", function compare() {
      const picture = game.canvas.toDataURL();
      window.isCanvasAlive = first !== "" && (isStill() || picture !== first);
      first ||= picture;
      if (window.isCanvasAlive) game.events.off("postrender", compare);
    });
  });
  await expect
    .poll(() => page.evaluate(() => window.isCanvasAlive), {
      message: "the canvas has stopped",
      intervals: [100],
    })
    .toBe(true);
}
