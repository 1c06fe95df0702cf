import { indexOf, insist } from "../../src/engine";
import { readPuzzle } from "../../src/modes/puzzle/rules";

export const puzzleOf = (...lines) => insist(readPuzzle(lines.join("\n")));

const MARKS = { "#": "ship", "~": "water", ".": "unknown" };

/** From a picture, in which # is a ship square and ~ is water. */
export const marksOf = (...rows) => [...rows.join("")].map((symbol) => MARKS[symbol]);

export function afterDeduction(puzzle, marks, { ship, water }) {
  const next = [...marks];
  for (const square of ship) next[indexOf(square, puzzle)] = "ship";
  for (const square of water) next[indexOf(square, puzzle)] = "water";
  return next;
}
