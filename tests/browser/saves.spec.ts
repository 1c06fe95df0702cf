import { once } from "node:events";
import { createServer } from "node:http";
import serveStatic from "serve-static";
import { expect, playerAt, test } from "../support/page";

test("a reload resumes placement, a shot in the air, and a finished game; the sound stays muted", async ({
  game,
}) => {
  await game.open("?play=cadet&pace=fast");
  await game.say("place cruiser B2 down", "mute");
  await game.reload();
  await expect(game.cell("Your fleet", "B4")).toHaveAccessibleName("B4, Cruiser");
  await game.say("random", "ready", "c5");
  await game.reload();
  await expect(game.lines).toHaveText([/^You fire at C5/, /^Cadet fires/]);
  await game.say("resign");
  await game.reload();
  await expect(game.status).toHaveText("Cadet wins.");
  await expect(game.button("Unmute")).toBeVisible();
});

test("the title offers to resume, and a new game asks first", async ({ game }) => {
  await game.open("?pace=instant");
  await game.say("play captain", "random", "ready", "c5");
  await game.open();
  await game.play("Cadet");
  await game.button("Keep it").click();
  await game.button("Resume: Captain, round 2").click();
  await expect(game.lines).toHaveCount(2);
});

test("names persist, and stay text", async ({ game, page }) => {
  await game.open();
  await game.button("Settings").click();
  await page.getByLabel("Player 1's name").fill("<b>Red</b>");
  await game.button("Close").click();
  await game.open("?play=two");
  await expect(game.status).toHaveText("<b>Red</b>: place your fleet");
});

test("when a game moves on in another tab, this one says so and can catch up", async ({
  game,
  context,
  origin,
  page,
}) => {
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready", "a1");
  const second = playerAt(await context.newPage(), origin);
  await second.open("?play=cadet&pace=instant");
  await second.say("b2");
  await expect(page.getByText("moved on in another tab")).toBeVisible();
  await game.button("Resume: Cadet, round 3").click();
  await expect(game.lines).toHaveText([/A1/, /Cadet/, /B2/, /Cadet/]);
});

test("with storage blocked, the game plays on and says that it can't save", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready", "a1");
  await expect(page.getByText("storage is blocked")).toBeVisible();
  await expect(game.lines).toHaveCount(2);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("from a sub-path, the game installs, ignores an update mid-game, and plays with its host gone", async ({
    page,
  }) => {
    const site = serveStatic("dist/web");
    let isUpdated = false;
    const host = createServer((request, response) => {
      if (!request.url.startsWith("/games/sea/")) return response.writeHead(404).end();
      request.url = request.url.slice("/games/sea".length);
      if (isUpdated && request.url === "/sw.js")
        return response.writeHead(200, { "content-type": "text/javascript" }).end("// new");
      site(request, response, () => response.writeHead(404).end());
    }).listen(0, "127.0.0.1");
    await once(host, "listening");
    const game = playerAt(page, `http://127.0.0.1:${host.address().port}/games/sea/`);

    await game.open("?play=captain&pace=instant");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    for (const { src } of JSON.parse(data).icons)
      expect(await page.evaluate(async (url) => (await fetch(url)).ok, src)).toBe(true);

    await game.say("random", "ready", "a1");
    await page.keyboard.type("half a line");
    isUpdated = true;
    await page.evaluate(async () => {
      window.registration = await navigator.serviceWorker.ready;
      await window.registration.update();
    });
    await page.waitForFunction(() => window.registration.waiting);
    await expect(game.command).toHaveValue("half a line");

    host.close().closeAllConnections();
    await game.reload();
    await game.say("b2");
    await expect(game.lines).toHaveCount(4);
  });
});
