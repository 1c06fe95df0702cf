import { playBatch } from "./games";
import { answerQuestions } from "./thread";

/** The built command is one file, so it starts itself as each of its threads, and as the host of each module. */
export const WORKER_SCRIPT = new URL(import.meta.url);

/** A thread plays batches for our own bots. */
export const work = (): void => answerQuestions(playBatch);
