/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Seeds are whole numbers from 0 to this. */
export const MAX_SEED = 0xffffffff;

/** An integer hash in which every input bit reaches every output bit. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The seed of a separate stream, so that drawing from one never shifts another. */
export function branch(seed: number, ...path: readonly (string | number)[]): number {
  return [...`/${path.join("/")}`].reduce(
    (hash, letter) => scramble(hash + letter.charCodeAt(0)),
    scramble(seed),
  );
}

export function seeded(seed: number): Random {
  const key = scramble(seed + 1);
  let draws = 0;
  // The key goes in twice so that no two streams are shifted copies of one sequence.
  return () => scramble(scramble(key + draws++) ^ seed) / 2 ** 32;
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}
