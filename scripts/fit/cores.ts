import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import type { Play } from "./games";

/** Gives `use` a way to play games on a process for each core, one batch at a time. */
export async function onAllCores<T>(use: (play: Play) => Promise<T>): Promise<T> {
  const players = Array.from({ length: availableParallelism() }, () =>
    fork(new URL("./player.ts", import.meta.url)),
  );
  const play: Play = async (weights, seeds) => {
    const share = Math.ceil(seeds.length / players.length);
    const results = players.map(async (player, i): Promise<readonly number[]> => {
      player.send([weights, seeds.slice(i * share, (i + 1) * share)]);
      const [shots] = await once(player, "message");
      return shots;
    });
    return (await Promise.all(results)).flat();
  };
  for (const player of players)
    player.on("exit", () => {
      if (!player.killed) throw new Error("A process that was playing games has ended.");
    });
  return use(play).finally(() => {
    for (const player of players) player.kill();
  });
}
