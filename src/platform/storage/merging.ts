/** Whether two values would be stored as the same text. */
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Ours, and then those of theirs that we lack. */
export function union<T>(
  ours: readonly T[],
  theirs: readonly T[],
  nameOf: (item: T) => unknown = (item) => item,
): readonly T[] {
  const known = new Set(ours.map(nameOf));
  return [...ours, ...theirs.filter((item) => !known.has(nameOf(item)))];
}
