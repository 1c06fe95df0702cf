export { dailyPuzzle } from "./daily";
export type { GradedPuzzle } from "./generate";
export { type Contradiction, type Inspection, inspect, type LineState } from "./inspect";
export { type Deduction, nextDeduction } from "./nextDeduction";
export * from "./puzzle";
export type { Grade } from "./reasons";
export type { Shape } from "./shapes";
export { solve, totalsOf } from "./solve";
export { PUZZLE_LIMITS, type PuzzleRefusal, readPuzzle, solutionRows, writePuzzle } from "./text";
