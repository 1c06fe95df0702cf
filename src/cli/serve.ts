import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** Beside the built `cli.js`. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ "web", import.meta.url));

function trouble({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Choose another with --port.`;
  if (code === "EACCES") return `You are not allowed to use port ${port}. Choose another with --port.`;
  return `Can't serve on ${host}: ${message}`;
}

/** "Every address" can't be opened in a browser, so it is spelled out. */
function hostsFor(host: string): readonly string[] {
  if (host !== "0.0.0.0" && host !== "::") return [isIPv6(host) ? `[${host}]` : host];
  return Object.values(networkInterfaces()).flatMap((links = []) =>
    links.filter(({ family }) => family === "IPv4").map(({ address }) => address),
  );
}

/** sirv lists the site's files once, at the start, and serves no path that is not on the list. */
export function serve(port: number, host: string): void {
  const server = createServer(sirv(SITE, { etag: true, maxAge: 0 }));
  server.on("error", (error) => {
    console.error(trouble(error, port, host));
    process.exitCode = 1;
  });
  server.listen(port, host, () => {
    const bound = server.address();
    const actual = typeof bound === "object" && bound ? bound.port : port;
    for (const name of hostsFor(host)) console.log(`Battleship is at http://${name}:${actual}/`);
    console.log("Press Ctrl-C to stop.");
  });
}
