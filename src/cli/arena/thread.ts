import { parentPort, Worker, type WorkerOptions } from "node:worker_threads";
import { type Attempt, accept, refuse } from "../../engine";

/** Why a thread will answer no more. */
export type ThreadEnd =
  | { readonly reason: "hung"; readonly seconds: number }
  | { readonly reason: "exited"; readonly code: number }
  | { readonly reason: "threw"; readonly error: string };

/** A worker thread that answers one question at a time. Once it has ended, it refuses every question. */
export interface Thread<Question, Reply> {
  readonly ask: (question: Question, seconds?: number) => Promise<Attempt<Reply, ThreadEnd>>;
  readonly close: () => void;
}

export interface ThreadOptions extends WorkerOptions {
  /** Takes what the thread prints, which otherwise goes to this process's own streams. */
  readonly onOutput?: (text: string) => void;
}

/** The script must call `answerQuestions`. It is started by the first question. */
export function openThread<Question, Reply>(
  script: URL,
  { onOutput, ...options }: ThreadOptions = {},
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
    const started = new Worker(script, { ...options, ...(onOutput && { stdout: true, stderr: true }) });
    if (onOutput)
      for (const stream of [started.stdout, started.stderr]) stream.setEncoding("utf8").on("data", onOutput);
    return started
      .on("message", (reply: Reply) => settle?.(accept(reply)))
      .on("error", (error) => end({ reason: "threw", error: String(error) }))
      .on("exit", (code) => end({ reason: "exited", code }));
  }

  return {
    ask: (question, seconds) =>
      new Promise((resolve) => {
        if (ended) return resolve(refuse(ended));
        const timer = seconds && setTimeout(() => end({ reason: "hung", seconds }), 1000 * seconds);
        settle = (reply) => {
          clearTimeout(timer);
          resolve(reply);
        };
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
