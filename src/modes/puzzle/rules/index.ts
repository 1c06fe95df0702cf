export { dailyPuzzle } from "./daily";
export type { GradedPuzzle } from "./generate";
export { type Contradiction, type Inspection, inspect, type LineState } from "./inspect";
export { type Deduction, nextDeduction } from "./nextDeduction";
export * from "./puzzle";
export type { Grade } from "./reasons";
export { solve, totalsOf } from "./search";
export type { Shape } from "./shapes";
export { PUZZLE_LIMITS, type PuzzleRefusal, readPuzzle, solutionRows, writePuzzle } from "./text";
