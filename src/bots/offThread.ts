import { seeded } from "../engine";
import type { BotService, Job, JobInput, Report } from ".";
import { hideBy } from "./hiding";
import { JUNIORS } from "./juniors";
import type { ArmedBot } from "./weapons/armed";

type Ask = <J extends Job>(job: J, input: JobInput<J>, signal?: AbortSignal) => Promise<Report<J>>;

/** Far beyond the slowest such job on a laptop, to allow for a slow phone. */
const MOVE_LIMIT_MS = 4000;
const ODDS_LIMIT_MS = 12_000;
/** After this many failures in a row, no more workers are tried, so that each job doesn't wait for one. */
const MOST_FAILURES = 2;

class Timeout extends Error {}

/** The Admiral and the odds are loaded on this thread only if a worker fails. */
const perform: Ask = (job, input) => import(".").then((bots) => bots.perform(job, input));

/**
 * A worker that takes one job at a time. It is started when first needed, and again after a cancellation or a
 * failure. If it breaks, the job is done on this thread. A job that timed out is refused, as it would freeze the page.
 */
function createWorker(limitMs: number): Ask {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let failures = 0;

  const inWorker: Ask = (job, input, signal) =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const finished = new AbortController();
      const untilFinished = { signal: finished.signal };
      const stop = (reason: unknown): void => {
        finished.abort();
        worker?.terminate();
        worker = undefined;
        reject(reason);
      };
      const fail = (event: Event): void => {
        event.preventDefault();
        stop(event);
      };
      const succeed = ({ data }: MessageEvent): void => {
        finished.abort();
        resolve(data);
      };
      // A worker that the browser kills sends no event at all.
      const timer = setTimeout(() => stop(new Timeout("The worker did not answer.")), limitMs);
      finished.signal.addEventListener("abort", () => clearTimeout(timer));
      // A count can't be interrupted from inside, so cancelling ends the worker.
      signal?.addEventListener("abort", () => stop(signal.reason), untilFinished);
      worker.addEventListener("error", fail, untilFinished);
      worker.addEventListener("messageerror", fail, untilFinished);
      worker.addEventListener("message", succeed, untilFinished);
      worker.postMessage({ job, input });
    });

  const run: Ask = (job, input, signal) => {
    signal?.throwIfAborted();
    if (failures >= MOST_FAILURES) return perform(job, input);
    return inWorker(job, input, signal).then(
      (report) => {
        failures = 0;
        return report;
      },
      (reason: unknown) => {
        signal?.throwIfAborted();
        if (reason instanceof Timeout) throw reason;
        failures += 1;
        return perform(job, input);
      },
    );
  };

  return (job, input, signal) => {
    const report = queue.then(() => run(job, input, signal));
    queue = report.catch(() => undefined);
    return report;
  };
}

/** The Captain is quick enough for this thread, so it stands in for an Admiral that timed out. */
function captainAfter(reason: unknown): ArmedBot {
  if (reason instanceof Timeout) return JUNIORS.captain;
  throw reason;
}

/** The bots for a browser. Odds have a worker to themselves, so that the Admiral never waits for a heat map. */
export function botServiceOffThread(): BotService {
  const [thinker, counter] = [createWorker(MOVE_LIMIT_MS), createWorker(ODDS_LIMIT_MS)];
  return {
    async hide(input) {
      if (input.hiding) return hideBy(input.hiding, seeded(input.seed), input.rules);
      if (input.bot !== "admiral") return JUNIORS[input.bot].hide(seeded(input.seed), input.rules);
      const fleet = await thinker("hide", input).catch((reason: unknown) =>
        captainAfter(reason).hide(seeded(input.seed), input.rules),
      );
      // A cold worker's first move is slow, so it rehearses one while the ships are being placed.
      thinker("aim", { ...input, chart: [], memory: [], shots: 1 }).catch(() => undefined);
      return fleet;
    },
    aim: async (input) =>
      input.bot === "admiral"
        ? thinker("aim", input).catch((reason: unknown) =>
            captainAfter(reason).attack(input, seeded(input.seed)),
          )
        : JUNIORS[input.bot].attack(input, seeded(input.seed)),
    habits: (memory) => thinker("habits", memory),
    habitsUsed: (memory) => counter("habitsUsed", memory),
    hindsight: (positions, signal?: AbortSignal) => counter("hindsight", positions, signal),
    odds: (input, signal?: AbortSignal) => counter("odds", input, signal),
  };
}
