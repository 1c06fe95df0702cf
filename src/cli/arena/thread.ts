import { parentPort, Worker, type WorkerOptions } from "node:worker_threads";
import { type Attempt, accept, refuse } from "../../engine";

/** Why a thread will answer no more. */
type ThreadEnd =
  { readonly reason: "exited"; readonly code: number } | { readonly reason: "threw"; readonly error: string };

/** A worker thread that answers one question at a time. Once it has ended, it refuses every question. */
export interface Thread<Question, Reply> {
  readonly ask: (question: Question) => Promise<Attempt<Reply, ThreadEnd>>;
  readonly close: () => void;
}

/** The script must call `answerQuestions`. It is started by the first question. */
export function openThread<Question, Reply>(
  script: URL,
  options: WorkerOptions = {},
): Thread<Question, Reply> {
  let worker: Worker | undefined;
  let ended: ThreadEnd | undefined;
  let settle: ((reply: Attempt<Reply, ThreadEnd>) => void) | undefined;

  function end(cause: ThreadEnd): void {
    ended ??= cause;
    worker?.terminate();
    settle?.(refuse(ended));
  }

  function start(): Worker {
    return new Worker(script, options)
      .on("message", (reply: Reply) => settle?.(accept(reply)))
      .on("error", (error) => end({ reason: "threw", error: String(error) }))
      .on("exit", (code) => end({ reason: "exited", code }));
  }

  return {
    ask: (question) =>
      new Promise((resolve) => {
        if (ended) return resolve(refuse(ended));
        settle = resolve;
        worker ??= start();
        worker.postMessage(question);
      }),
    close: () => end({ reason: "exited", code: 0 }),
  };
}

/** The other side of `openThread`. */
export function answerQuestions<Question, Reply>(
  answer: (question: Question) => Reply | Promise<Reply>,
): void {
  parentPort?.on("message", async (question: Question) => parentPort?.postMessage(await answer(question)));
}
