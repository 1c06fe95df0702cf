/**
 * The steps that a search has left; below 0, it gives up. Searches that make one move share one.
 * It counts steps and not time, so that every device gives the same answer.
 */
export interface Budget {
  steps: number;
}
