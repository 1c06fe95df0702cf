import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import serveStatic from "serve-static";
import { build } from "vite";
import { expect, playerAt, test } from "../support/page";

const LINK = `#replay=${readFileSync("tests/data/stored/replay-v3.txt", "utf8").trim()}`;

/** Makes a build that takes the present replay links for a newer build's. Its files have other names too. */
const older = {
  name: "older",
  enforce: "pre",
  transform: (code, file) => (file.endsWith("replayCode.ts") ? code.replace("echo: 3", "echo: 2") : code),
};

let oldBuild = "";
let folder = "";
const host = createServer((request, response) =>
  serveStatic(folder)(request, response, () => response.writeHead(404).end()),
);
const origin = () => `http://127.0.0.1:${host.address().port}/`;
const publish = () => {
  folder = "dist/web";
};

// One worker takes them all, so that the older build is made once.
test.describe.configure({ mode: "default" });
test.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });
test.beforeAll(async () => {
  oldBuild = mkdtempSync(join(tmpdir(), "battleship-"));
  await build({ plugins: [older], build: { outDir: oldBuild, emptyOutDir: true }, logLevel: "silent" });
  await once(host.listen(0, "127.0.0.1"), "listening");
});
test.afterAll(() => {
  host.close().closeAllConnections();
  rmSync(oldBuild, { recursive: true });
});
test.beforeEach(async ({ page }) => {
  folder = oldBuild;
  await playerAt(page, origin()).open("?play=captain&pace=instant");
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
});

test("a refused link's Update fetches the next build and opens the link, while another tab plays on", async ({
  page,
  context,
}) => {
  const playing = playerAt(page, origin());
  await playing.say("random", "ready", "a1");
  const linked = playerAt(await context.newPage(), origin());
  await linked.open(LINK);
  await expect(linked.alert).toContainText("newer version");
  await linked.button("Update").click();
  const retry = linked.button("No update found. Try again");
  await expect(retry).toBeVisible();

  publish();
  await retry.click();
  await linked.page.locator("[data-screen=debrief]").waitFor();

  await playing.say("b2");
  await expect(playing.lines).toHaveCount(4);
  // The old build's puzzle has gone with it, so this tab reloads into the new one.
  await Promise.all([page.waitForEvent("load"), playing.say("puzzle")]);
  await expect(playing.lines).toHaveCount(4);
});

test("a build that arrives in a game waits, and the title's Update keeps that game", async ({ page }) => {
  const game = playerAt(page, origin());
  await game.say("random", "ready", "a1");
  publish();
  await game.setHidden(false);
  await page.evaluate(async () => {
    window.worker = await navigator.serviceWorker.ready;
  });
  await page.waitForFunction(() => window.worker.waiting, null, { polling: 100 });
  await game.say("b2");
  await expect(game.lines).toHaveCount(4);
  await expect(game.button("Update")).toHaveCount(0);

  await game.say("quit");
  await Promise.all([page.waitForEvent("load"), game.button("Update").click()]);
  await page.getByRole("button", { name: /^Resume/ }).click();
  await expect(game.lines).toHaveCount(4);
  await game.say(`${origin()}${LINK}`);
  await page.locator("[data-screen=debrief]").waitFor();
});
