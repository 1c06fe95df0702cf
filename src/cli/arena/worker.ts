import { type Batch, playBatch } from "./games";
import { createHost, type Question } from "./host";
import { answerQuestions } from "./thread";

/** The built command is one file, so it starts itself as each of its threads. */
export const WORKER_SCRIPT = new URL(import.meta.url);

/** A thread either plays batches for our own bots, or hosts one user's bot. */
export function work(): void {
  const host = createHost();
  answerQuestions<Batch | Question, unknown>((asked) => ("type" in asked ? host(asked) : playBatch(asked)));
}
