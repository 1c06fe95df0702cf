import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export const CLI = "dist/cli.js";

export const run = (args, input = "", cli = CLI) =>
  spawnSync(process.execPath, [cli, ...args], { input, encoding: "utf8" });

/** Serves the game on a free port for as long as `use` takes. */
export async function serving(use, cli = CLI) {
  const server = spawn(process.execPath, [cli, "--port", "0"]);
  try {
    const [line] = await once(createInterface({ input: server.stdout }), "line");
    return await use(new URL(/http\S+/.exec(line)[0]));
  } finally {
    server.kill();
  }
}
