import { networkInterfaces } from "node:os";

/** Stops tests that were started outside `isolate.sh`. */
export function requireIsolation(script) {
  if (Object.keys(networkInterfaces()).some((name) => !["lo", "home", "router"].includes(name)))
    throw new Error(`Run these with \`npm run ${script}\`, which isolates them from the real network.`);
}
