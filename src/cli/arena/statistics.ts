export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Of the mean. One value has none, and gives NaN. */
export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** Game by game, so that the luck of each fleet cancels. */
export const differences = (first: readonly number[], second: readonly number[]): readonly number[] =>
  first.map((value, i) => value - (second[i] ?? value));
