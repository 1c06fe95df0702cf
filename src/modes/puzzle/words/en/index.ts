export { puzzleHints } from "./hints";
export { puzzle } from "./puzzle";
