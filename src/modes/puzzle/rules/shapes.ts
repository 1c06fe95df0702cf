import { type Cell, markAt, type Neighbours, neighboursOn } from "./grid";
import { isPiece, type Marks, type Piece, type Puzzle } from "./puzzle";

/** A ship square is `unshaped` until its neighbours say which piece it is. */
export type Shape = Piece | "unshaped" | "water" | "unknown";

function shapeAmong(around: Neighbours, marks: Marks): Shape {
  const left = markAt(marks, around.left);
  const right = markAt(marks, around.right);
  const above = markAt(marks, around.above);
  const below = markAt(marks, around.below);
  if ((left === "ship" && right === "ship") || (above === "ship" && below === "ship")) return "middle";
  if (left === "water" && right === "ship") return "left";
  if (left === "ship" && right === "water") return "right";
  if (above === "water" && below === "ship") return "top";
  if (above === "ship" && below === "water") return "bottom";
  return [left, right, above, below].every((mark) => mark === "water") ? "single" : "unshaped";
}

export const shapesOf = (puzzle: Puzzle, marks: Marks): readonly Shape[] =>
  neighboursOn(puzzle).map((around) => {
    const given = puzzle.givens[around.cell];
    const mark = markAt(marks, around.cell);
    if (isPiece(given)) return given;
    return mark === "ship" ? shapeAmong(around, marks) : mark;
  });

/** A straight line of ship squares, as long as it goes. */
export interface Run {
  readonly cells: readonly Cell[];
  /** The squares into which it could grow, whatever their marks. */
  readonly ends: readonly Cell[];
  /** Whether it has both its ends, and so is a ship. */
  readonly isWhole: boolean;
}

export function runsOf(puzzle: Puzzle, marks: Marks): readonly Run[] {
  const neighbours = neighboursOn(puzzle);
  const shapes = shapesOf(puzzle, marks);
  const isShip = (cell: Cell): boolean => markAt(marks, cell) === "ship";
  const runFrom = (start: Neighbours, back: "left" | "above", on: "right" | "below"): Run => {
    const cells = [start.cell];
    let last = start;
    while (isShip(last[on])) {
      last = neighbours[last[on]] ?? last;
      cells.push(last.cell);
    }
    const [head, tail] = on === "right" ? ["left", "right"] : ["top", "bottom"];
    const isWhole = shapes[start.cell] === head && shapes[last.cell] === tail;
    return { cells, ends: [start[back], last[on]], isWhole };
  };
  const runs: Run[] = [];
  for (const around of neighbours) {
    const { cell, left, right, above, below } = around;
    if (!isShip(cell)) continue;
    if (isShip(right) && !isShip(left)) runs.push(runFrom(around, "left", "right"));
    if (isShip(below) && !isShip(above)) runs.push(runFrom(around, "above", "below"));
    const ends = [left, right, above, below];
    if (!ends.some(isShip)) runs.push({ cells: [cell], ends, isWhole: shapes[cell] === "single" });
  }
  return runs;
}

/** The lengths of the ships that no whole run accounts for, longest first. */
export function missingFrom(fleet: readonly number[], runs: readonly Run[]): readonly number[] {
  const missing = [...fleet];
  for (const { cells, isWhole } of runs)
    if (isWhole && missing.includes(cells.length)) missing.splice(missing.indexOf(cells.length), 1);
  return missing;
}
