import { readFileSync } from "node:fs";
import { placing, SPREAD } from "../support/fixtures";
import { estimate } from "./statistics";
import { withPage } from "./withPage";

const RUNS = 3;
const IDLE_MS = 3000;
const SAMPLE_MS = 3000;
const replay = readFileSync("tests/data/stored/replay-v2.txt", "utf8").trim();

/** Each leads to a screen that waits for the player. The battle has ships on fire. */
const SCREENS = {
  puzzle: ({ open }) => open("?puzzle=2026-12-20"),
  async debrief({ open, page }) {
    await open(`#replay=${replay}`);
    await page.locator(".lesson").first().waitFor();
  },
  async battle({ open, say, status }) {
    await open("?play=captain&seed=5&pace=instant");
    await say(...placing(SPREAD), "ready", ..."A1 B2 C3 D4 E5 F6 G7 H8 I9 J10 A5 E1".split(" "));
    await status.getByText("Your shot").waitFor();
  },
  async patrol({ open, say, page, cell }) {
    await open("?patrol&seed=5");
    await say("A1", "F6");
    await cell("Enemy waters", "F6")
      .and(page.getByLabel(/miss|hit/))
      .waitFor();
  },
};

/** The share of the time that the page's main thread is at work. */
async function busyShare(page, session) {
  const read = async () =>
    Object.fromEntries(
      (await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
    );
  const before = await read();
  await page.waitForTimeout(SAMPLE_MS);
  const after = await read();
  return (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
}

/** Whether moving the mouse leads to a drawing in the very next frame. It then moves for ever, so that every frame is drawn. */
function keepAwake() {
  let isDrawn = false;
  window.game.events.once("postrender", () => {
    isDrawn = true;
  });
  const move = () => dispatchEvent(new PointerEvent("pointermove"));
  move();
  window.game.events.on("postrender", move);
  return new Promise((done) => requestAnimationFrame(() => done(isDrawn)));
}

function measure(lead, reducedMotion) {
  return withPage([], async (player) => {
    const { page } = player;
    await page.emulateMedia({ reducedMotion });
    await lead(player);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.waitForTimeout(IDLE_MS);
    const resting = await busyShare(page, session);
    const isPrompt = await page.evaluate(keepAwake);
    return { resting, isPrompt, awake: await busyShare(page, session) };
  });
}

/** What a screen costs while nobody touches it, beside the same screen drawn on every frame. */
export async function rest({ part = Object.keys(SCREENS) }) {
  const rows = {};
  for (const name of part)
    for (const motion of ["no-preference", "reduce"]) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) runs.push(await measure(SCREENS[name], motion));
      const percent = (key) =>
        estimate(
          runs.map((run) => 100 * run[key]),
          1,
        );
      rows[motion === "reduce" ? `${name}, reduced motion` : name] = {
        "% busy at rest": percent("resting"),
        "% busy awake": percent("awake"),
        ratio: estimate(runs.map(({ resting, awake }) => resting / awake)),
        "woken by the next frame": `${runs.filter(({ isPrompt }) => isPrompt).length} of ${RUNS}`,
      };
    }
  console.table(rows);
}
