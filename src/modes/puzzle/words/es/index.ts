export { puzzleHints } from "./hints";
export { ownPuzzle } from "./own";
export { puzzle } from "./puzzle";
export { puzzleReader } from "./reader";
