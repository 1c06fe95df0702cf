import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, test } from "../support/page";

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
    await game.button("Retry").click();
    await page.getByRole("button", { name: "Cadet" }).click();
    await expect(game.status).toHaveText("Place your fleet");
  });
}

test("a failure is reported even when it comes before the page's body", async ({ page }) => {
  const [head, body] = readFileSync("dist/web/index.html", "utf8").split(/(?=<body>)/);
  let sendBody = () => {};
  const site = sirv("dist/web");
  const host = createServer((request, response) => {
    if (request.url.endsWith(".css")) return response.writeHead(404).end();
    if (request.url !== "/") return site(request, response);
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
