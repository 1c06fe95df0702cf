import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import serveStatic from "serve-static";
import { expectCanvasAlive } from "../support/canvas";
import { expect, test } from "../support/page";
import { breakFrames, catchGame, pressBeforeFirstFrame } from "../support/probes";

for (const [part, files] of [
  ["script", /assets\/.*\.js$/],
  ["stylesheet", /\.css$/],
  ["font", /\.woff2?$/],
]) {
  test(`when a ${part} fails to load, the page says so and offers a retry`, async ({
    game,
    page,
    origin,
  }) => {
    await page.route(files, (route) => route.abort());
    game.expectErrors();
    await page.goto(origin);
    await expect(page.getByText("Part of the game didn't load")).toBeVisible();
    await expect(page.getByText("BATTLESHIP", { exact: true })).toBeVisible();
    await page.unrouteAll();
    await Promise.all([page.waitForEvent("load"), game.button("Retry").click()]);
    await game.play("Cadet");
    await expect(game.status).toHaveText("Place your fleet");
  });
}

test("a failure is reported even when it comes before the page's body", async ({ page }) => {
  const [head, body] = readFileSync("dist/web/index.html", "utf8").split(/(?=<body>)/);
  let sendBody = () => {};
  const site = serveStatic("dist/web");
  const host = createServer((request, response) => {
    if (request.url.endsWith(".css")) return response.writeHead(404).end();
    if (request.url !== "/") return site(request, response, () => response.writeHead(404).end());
    response.writeHead(200, { "content-type": "text/html" }).write(head);
    sendBody = () => response.end(body);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  await page.exposeFunction("sendBody", () => void sendBody());
  await page.addInitScript(() =>
    addEventListener("error", () => window.sendBody(), { capture: true, once: true }),
  );

  await page.goto(`http://127.0.0.1:${host.address().port}/`);
  await expect(page.getByText("Part of the game didn't load")).toBeVisible();
  host.close().closeAllConnections();
});

test.describe("the canvas", () => {
  test.beforeEach(({ page }) => page.addInitScript(catchGame));

  test("survives input before its first frame", async ({ game, page }) => {
    await page.addInitScript(pressBeforeFirstFrame);
    await game.open("?play=cadet");
    expect(await page.evaluate(() => window.hasPressedEarly)).toBe(true);
    await expectCanvasAlive(page);
  });

  test("goes on after a frame that fails, and says so for as long as they all do", async ({ game, page }) => {
    await game.open("?play=cadet&seed=1&pace=instant");
    await game.say("random", "ready");
    game.expectErrors();
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    const notice = page.getByText("The boards can't be drawn");

    await page.evaluate(breakFrames, 1);
    await expectCanvasAlive(page);
    await expect(notice).toBeHidden();
    await page.evaluate(breakFrames, Infinity);
    await expect(notice).toBeVisible();
    await page.evaluate(breakFrames, 0);
    await expect(notice).toBeHidden();

    await game.click("Enemy waters", "E5");
    const square = await game.centre("Enemy waters", "E5");
    await expect.poll(async () => (await game.colourAt(square))[0]).toBeGreaterThan(200);
    expect(errors).toEqual(Array(2).fill(expect.stringContaining("A broken frame")));
  });
});

for (const [fault, body] of [
  ["throws", "throw new Error('A broken worker')"],
  ["ends without a word", "close()"],
]) {
  test(`when its worker ${fault}, the Admiral still fires`, async ({ game, page }) => {
    await page.route(/worker.*\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body }));
    await game.open("?play=admiral&seed=1&pace=instant");
    await game.say("random", "ready", "A1");
    await expect(game.lines.last()).toContainText("Admiral fires at");
  });
}
