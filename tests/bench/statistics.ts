import { mean, standardError } from "../../src/cli/arena/statistics";

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const estimate = (values, digits = 2) =>
  `${mean(values).toFixed(digits)} ± ${standardError(values).toFixed(digits)}`;

/** CPU time leaves out other programs, and the clock leaves out the runtime's other threads, so the less is taken. */
export function stopwatch() {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.min((user + system) / 1000, performance.now() - clock);
  };
}
