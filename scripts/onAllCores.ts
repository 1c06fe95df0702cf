import { onAllCores as runThreads, type Share } from "../src/cli/arena/cores";

/** The arena's runner, for a script that is not built. */
export const onAllCores = <Question, Reply, Value>(
  script: URL,
  use: (share: Share<Question, Reply>) => Promise<Value>,
  cores?: number,
): Promise<Value> =>
  runThreads(new URL("./sourceThread.js", import.meta.url), { cores, workerData: script.href }, use);
