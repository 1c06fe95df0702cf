import { mean, standardError } from "../../src/cli/arena/statistics";

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const estimate = (values, digits = 2) =>
  `${mean(values).toFixed(digits)} ± ${standardError(values).toFixed(digits)}`;
