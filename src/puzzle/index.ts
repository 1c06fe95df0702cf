export { dailyPuzzle } from "./daily";
export { addDays, dayNumber, isDate, localDate } from "./date";
export { type Deduction, nextDeduction } from "./deduce";
export type { GradedPuzzle } from "./generate";
export { type Contradiction, type Inspection, inspect, type LineState } from "./inspect";
export * from "./puzzle";
export type { Grade, Reason } from "./reasons";
export type { Shape } from "./shapes";
export { type Solutions, solve } from "./solve";
