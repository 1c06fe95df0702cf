import { withPage } from "./withPage";

/** Runs the machine's pauses six to a frame. Animations keep real time, so effects overlap heavily. */
function hurryTimers() {
  const [wait, cancel] = [setTimeout, clearTimeout];
  const due = new Set();
  let count = 0;
  window.setTimeout = (action, delay) => {
    if (!(delay > 0 && delay <= 8000)) return wait(action, delay);
    const id = -++count;
    due.add(id);
    (count % 6 === 0 ? requestAnimationFrame : queueMicrotask)(() => due.delete(id) && action());
    return id;
  };
  window.clearTimeout = (id) => due.delete(id) || cancel(id);
}

/** Each count is made on an empty placement screen, so that like is compared with like. */
export async function leaks() {
  await withPage([hurryTimers], async ({ page, open, say }) => {
    const session = await page.context().newCDPSession(page);
    await page.setViewportSize({ width: 640, height: 360 });
    await open("?seed=1");
    await page.evaluate(() => {
      window.demos = 0;
      let wasBattle = false;
      const count = () => {
        const isBattle = document.querySelector(".attract-bar") !== null;
        if (wasBattle && !isBattle) window.demos += 1;
        wasBattle = isBattle;
      };
      new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
    });
    const counts = {};
    for (const games of [20, 200]) {
      await page.waitForFunction((count) => window.demos >= count, games, { timeout: 0, polling: 500 });
      counts[`after ${games}`] = await measure(page, session, say);
    }
    console.table(counts);
  });
}

async function measure(page, session, say) {
  await page.keyboard.press("Shift");
  await say("play cadet");
  await page.waitForTimeout(1000);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
  const phaser = await page.evaluate(() => {
    const { scenes } = window.game.scene;
    const emitters = [
      window.game.events,
      window.game.scale,
      window.game.renderer,
      ...scenes.flatMap((s) => [s.events, s.input]),
    ];
    return {
      objects: scenes.reduce((sum, scene) => sum + scene.children.length, 0),
      textures: window.game.textures.getTextureKeys().length,
      "Phaser listeners": emitters.flatMap((e) => e.eventNames().flatMap((name) => e.listeners(name))).length,
    };
  });
  await say("quit");
  await page.keyboard.press("Escape");
  return { "heap kB": Math.round(usedSize / 1000), ...phaser, "DOM listeners": jsEventListeners, nodes };
}
