import { expect } from "@playwright/test";

/** Runs in the page, and sets `window.isCanvasAlive`. It looks at once, since a resting canvas draws no frame. */
function watchCanvas() {
  const { canvas, events, scene } = window.game;
  const { cursor, screen } = scene.scenes[0].wiring;
  const isCurrent = (each) =>
    !each.isBehind() && each.shown.pointing === cursor.get() && each.shown.screen === screen();
  // While ships are placed only the water need move, and slow frames still it.
  const moves = ({ idleRate, quality, scene: { key } }) =>
    idleRate > 0 && !screen().calm && (key !== "placement" || quality.allows.ripples);
  let first = "";
  function hasChanged() {
    const picture = canvas.toDataURL();
    first ||= picture;
    return picture !== first;
  }
  function look() {
    window.isCanvasAlive = scene.scenes.every(isCurrent) && (!scene.scenes.some(moves) || hasChanged());
    if (!window.isCanvasAlive) events.once("postrender", () => queueMicrotask(look));
  }
  look();
}

/** Fails if the canvas has slept through a change or, where anything should move, has stopped. Needs `catchGame`. */
export async function expectCanvasAlive(page) {
  await page.evaluate(watchCanvas);
  await expect
    .poll(() => page.evaluate(() => window.isCanvasAlive), {
      message: "the canvas has stopped",
      intervals: [100],
    })
    .toBe(true);
}
