import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import serveStatic from "serve-static";
import { spareFrames } from "../support/probes";

/** Runs in the page before the game. Keeps its uncaught errors where they outlast a reload. */
function keepErrors() {
  const keep = (error) => sessionStorage.setItem("errors", `${sessionStorage.errors ?? ""}${error}\n`);
  addEventListener("error", ({ message, error }) => keep(`${message} ${error?.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} ${reason?.stack}`));
  // Firefox would ask the player.
  if (navigator.storage) navigator.storage.persist = async () => true;
}

/** WebKit names every renderer "Apple GPU", so the game would choose WebGL even in software, where it is slow. */
function hideWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "2d" ? getContext.call(this, kind, options) : null;
  };
}

export const errorsIn = (driver) => driver.evaluate(() => sessionStorage.errors ?? "");

/** These tests have a network to themselves, so every port is free. */
let port = 7500;

/** Serves the build at an origin that has not been used, and so has nothing stored. */
export async function newSite({ host = "127.0.0.1", allowsWebGL = false } = {}) {
  const scripts = [keepErrors, spareFrames, ...(allowsWebGL ? [] : [hideWebGL])];
  const files = serveStatic("dist/web");
  // WebDriver can't run a script ahead of a page's own, so it is served with the page.
  const page = readFileSync("dist/web/index.html", "utf8").replace(
    "<script>",
    `<script>${scripts.map((script) => `(${script})();`).join("")}</script><script>`,
  );
  const server = createServer((request, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(request.url))
      response.writeHead(200, { "content-type": "text/html" }).end(page);
    else files(request, response, () => response.writeHead(404).end());
  }).listen(++port, host);
  await once(server.unref(), "listening");
  return `http://${host}:${server.address().port}/`;
}
