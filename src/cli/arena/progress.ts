export interface Progress {
  readonly advance: (steps: number) => void;
  readonly finish: () => void;
}

const CLEAR_LINE = "\r\x1b[K";

/** Counts on standard error: in place for a person, and a line for each tenth in a log. */
export function showProgress(total: number, words: (done: number, total: number) => string): Progress {
  const { stderr } = process;
  const tenths = (steps: number): number => Math.floor((10 * steps) / total);
  let done = 0;
  if (stderr.isTTY) stderr.write(words(done, total));
  return {
    advance(steps) {
      done += steps;
      if (stderr.isTTY) stderr.write(CLEAR_LINE + words(done, total));
      else if (tenths(done) > tenths(done - steps)) stderr.write(`${words(done, total)}\n`);
    },
    finish: () => stderr.isTTY && stderr.write(CLEAR_LINE),
  };
}
