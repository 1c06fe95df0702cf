import type { Chart, Fleet, Random, Square } from "../engine";

/** A bot sees its own chart and nothing else, so it has nothing to cheat with. */
export interface Bot {
  readonly aim: (chart: Chart, random: Random) => Square;
  readonly hide: (random: Random) => Fleet;
}

/** The squares that share the highest score. */
export function bestOf(squares: readonly Square[], score: (square: Square) => number): readonly Square[] {
  const scores = squares.map(score);
  const top = Math.max(...scores);
  return squares.filter((_, i) => scores[i] === top);
}
