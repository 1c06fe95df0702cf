import { type Brief, type Crew, crew, type Job, perform, type Report } from ".";

type Ask = <J extends Job>(job: J, brief: Brief<J>, signal?: AbortSignal) => Promise<Report<J>>;

/** A worker that takes one job at a time. It is started when first needed, and again after a cancellation. */
function hireWorker(): Ask {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const run: Ask = (job, brief, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const finished = new AbortController();
      const stop = (reason: unknown): void => {
        finished.abort();
        worker?.terminate();
        worker = undefined;
        reject(reason);
      };
      const untilFinished = { signal: finished.signal };
      // A count can't be interrupted from inside, so cancelling ends the worker.
      signal?.addEventListener("abort", () => stop(signal.reason), untilFinished);
      worker.addEventListener("error", stop, untilFinished);
      worker.addEventListener(
        "message",
        ({ data }) => {
          finished.abort();
          resolve(data);
        },
        untilFinished,
      );
      worker.postMessage({ job, brief });
    });

  return (job, brief, signal) => {
    const report = queue
      .then(() => run(job, brief, signal))
      // If the worker won't load, a slow frame is better than a stuck game.
      .catch((error: unknown) => (signal?.aborted ? Promise.reject(error) : perform(job, brief)));
    queue = report.catch(() => undefined);
    return report;
  };
}

/** The crew for a browser. Odds have a worker to themselves, so that the Admiral never waits for a heat map. */
export function crewOffThread(): Crew {
  const [thinker, counter] = [hireWorker(), hireWorker()];
  return {
    hide(brief) {
      // A cold worker's first move is slow, so it rehearses one while the ships are being placed.
      if (brief.bot === "admiral") thinker("aim", { ...brief, chart: [], memory: [], shots: 1 });
      return crew.hide(brief);
    },
    aim: (brief) => (brief.bot === "admiral" ? thinker("aim", brief) : crew.aim(brief)),
    habits: (memory) => thinker("habits", memory),
    odds: (brief, signal?: AbortSignal) => counter("odds", brief, signal),
  };
}
