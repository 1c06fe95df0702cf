export { dailyPuzzle } from "./daily";
export { type Contradiction, type Inspection, inspect, type LineState } from "./inspect";
export { type Deduction, nextDeduction } from "./nextDeduction";
export * from "./puzzle";
export { PUZZLE_LIMITS, type PuzzleRefusal, readPuzzle } from "./read";
export type { Grade } from "./reasons";
export { BRIEF_STEPS, solve, totalsOf } from "./search";
export type { Shape } from "./shapes";
export { solutionRows, writePuzzle } from "./text";
