export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function standardError(values) {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const estimate = (values, digits = 2) =>
  `${mean(values).toFixed(digits)} ± ${standardError(values).toFixed(digits)}`;
