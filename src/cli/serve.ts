import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { complain } from "./output";
import { terminalText } from "./words";

export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = 7410;

/** Beside the built `cli.js`. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ "web", import.meta.url));

function trouble({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === "EADDRINUSE") return terminalText.serve.portInUse(port);
  if (code === "EACCES") return terminalText.serve.portForbidden(port);
  return terminalText.serve.failed(host, message);
}

/** "Every address" can't be opened in a browser, so it is spelled out. */
function hostsFor(host: string): readonly string[] {
  if (host !== "0.0.0.0" && host !== "::") return [isIPv6(host) ? `[${host}]` : host];
  return Object.values(networkInterfaces()).flatMap((links = []) =>
    links.filter(({ family }) => family === "IPv4").map(({ address }) => address),
  );
}

/** Reads the disk for each request, so a rebuilt site is served as it now is. */
const sendFile = serveStatic(SITE, { extensions: ["html"], redirect: false });

function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  // The headers so far describe a file that is not being sent. Only the size behind a bad range still holds.
  for (const name of response.getHeaderNames())
    if (name !== "content-range" || status !== 416) response.removeHeader(name);
  response.writeHead(status, { "content-type": "text/plain" }).end(STATUS_CODES[status]);
}

function answer(request: IncomingMessage, response: ServerResponse): void {
  try {
    sendFile(request, response, (error) => refuse(response, error?.status ?? 404));
  } catch {
    // The library throws at an address that can't be parsed.
    refuse(response, 400);
  }
}

export function serve(port: number, host: string): void {
  const server = createServer(answer);
  server.on("error", (error) => {
    complain(trouble(error, port, host));
    process.exitCode = 1;
  });
  server.listen(port, host, () => {
    const bound = server.address();
    const actual = typeof bound === "object" && bound ? bound.port : port;
    for (const name of hostsFor(host)) console.log(terminalText.serve.address(`http://${name}:${actual}/`));
    console.log(terminalText.serve.stop);
  });
}
