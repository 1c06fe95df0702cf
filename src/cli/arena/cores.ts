import { availableParallelism } from "node:os";
import type { WorkerOptions } from "node:worker_threads";
import { insist } from "../../engine";
import { openThread, type Thread } from "./thread";

/** Does every job, each on the next core that is free, and gives the results in the order of the jobs. */
export type Share<Question, Reply> = <Job, Result>(
  jobs: readonly Job[],
  run: (job: Job, ask: (question: Question) => Promise<Reply>) => Promise<Result>,
) => Promise<readonly Result[]>;

/** Keeps a thread of this script on each core for as long as `use` takes. */
export async function onAllCores<Question, Reply, Value>(
  script: URL,
  { cores = availableParallelism(), ...options }: WorkerOptions & { readonly cores?: number | undefined },
  use: (share: Share<Question, Reply>) => Promise<Value>,
): Promise<Value> {
  const threads = Array.from({ length: cores }, (): Thread<Question, Reply> => openThread(script, options));
  try {
    return await use(async (jobs, run) => {
      const queue = jobs.entries();
      const results: Awaited<ReturnType<typeof run>>[] = [];
      await Promise.all(
        threads.map(async ({ ask }) => {
          for (const [i, job] of queue)
            results[i] = await run(job, async (question) => insist(await ask(question)));
        }),
      );
      return results;
    });
  } finally {
    for (const thread of threads) thread.close();
  }
}
