import { range } from "./grid";
import type { Given, Marks, Puzzle } from "./puzzle";

export const SYMBOLS: Readonly<Record<Given, string>> = {
  unknown: ".",
  water: "~",
  ship: "#",
  single: "o",
  left: "<",
  right: ">",
  top: "^",
  bottom: "v",
  middle: "+",
};

const inRows = (symbols: readonly string[], { columns, rows }: Puzzle): readonly string[] =>
  range(rows).map((row) => symbols.slice(row * columns, (row + 1) * columns).join(""));

export function writePuzzle(puzzle: Puzzle): string {
  const symbols = puzzle.givens.map((given) => SYMBOLS[given]);
  const rows = inRows(symbols, puzzle).map((row, index) => `${row} ${puzzle.rowCounts[index] ?? "?"}`);
  return [
    `fleet ${puzzle.fleet.join(",")}`,
    ...rows,
    puzzle.columnCounts.map((count) => count ?? "?").join(" "),
  ].join("\n");
}

/** A ship square is # and any other is a dot. */
export function solutionRows(puzzle: Puzzle, solution: Marks): readonly string[] {
  const symbols = solution.map((mark) => (mark === "ship" ? "#" : "."));
  return inRows(symbols, puzzle);
}
