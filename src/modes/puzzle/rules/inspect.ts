import { type Square, squaresOn } from "../../../engine";
import { type Cell, cellsOn, countOf, JOINS, markAt, type Neighbours, neighboursOn, SIDES } from "./grid";
import { type Count, type Given, isPiece, type Line, type Marks, type Puzzle } from "./puzzle";
import { missingFrom, type Run, runsOf, type Shape, shapesOf } from "./shapes";

/** `met` has its count of ship squares, and `finished` has no unknown square either. `over` and `short` are contradictions. */
export type LineState = "open" | "met" | "finished" | "over" | "short";

/** Ships that touch, a given piece that its neighbours belie, or a ship for which the fleet has no place. */
export interface Contradiction {
  readonly kind: "touching" | "given-piece" | "too-long" | "too-many";
  readonly squares: readonly Square[];
}

/** What the marks show by the rules alone. It never looks at the solution. */
export interface Inspection {
  /** In reading order. */
  readonly shapes: readonly Shape[];
  readonly rows: readonly LineState[];
  readonly columns: readonly LineState[];
  /** The squares of each ship that has both its ends. */
  readonly found: readonly (readonly Square[])[];
  /** The puzzle's fleet, in its order, ticked off. */
  readonly fleet: readonly { readonly length: number; readonly isFound: boolean }[];
  readonly contradictions: readonly Contradiction[];
  /** Every ship is marked. The water need not be. */
  readonly isSolved: boolean;
}

export function squaresAt(cells: readonly Cell[], puzzle: Puzzle): readonly Square[] {
  const squares = squaresOn(puzzle);
  return cells.flatMap((cell) => squares[cell] ?? []);
}

function lineState(count: Count, cells: readonly Cell[], marks: Marks): LineState {
  const ships = countOf("ship", cells, marks);
  const unknown = countOf("unknown", cells, marks);
  if (count === undefined) return unknown > 0 ? "open" : "finished";
  if (ships > count) return "over";
  if (ships + unknown < count) return "short";
  if (ships < count) return "open";
  return unknown > 0 ? "met" : "finished";
}

function isBelied(given: Given | undefined, around: Neighbours, marks: Marks): boolean {
  if (!isPiece(given)) return false;
  const allows = (...joins: readonly (string | undefined)[]): boolean =>
    SIDES.every((side) => markAt(marks, around[side]) !== (joins.includes(side) ? "water" : "ship"));
  return !(given === "middle" ? allows("left", "right") || allows("above", "below") : allows(JOINS[given]));
}

function contradictionsIn(puzzle: Puzzle, marks: Marks, runs: readonly Run[]): readonly Contradiction[] {
  const { fleet, givens } = puzzle;
  const ships = neighboursOn(puzzle).filter(({ cell }) => marks[cell] === "ship");
  const whole = runs.filter(({ isWhole }) => isWhole).map(({ cells }) => cells);
  const isSpare = ({ length }: readonly Cell[]): boolean =>
    whole.filter((cells) => cells.length === length).length > fleet.filter((each) => each === length).length;
  const isTooLong = ({ length }: readonly Cell[]): boolean => length > Math.max(...fleet);
  const named = (kind: Contradiction["kind"], groups: readonly (readonly Cell[])[]): Contradiction[] =>
    groups.map((cells) => ({ kind, squares: squaresAt(cells, puzzle) }));
  const touching = ships.flatMap(({ cell, corners }) =>
    corners.filter((corner) => corner > cell && marks[corner] === "ship").map((corner) => [cell, corner]),
  );
  const belied = ships
    .filter((around) => isBelied(givens[around.cell], around, marks))
    .map(({ cell }) => [cell]);
  const spare = whole.filter((cells) => isSpare(cells) && !isTooLong(cells));
  return [
    ...named("touching", touching),
    ...named("given-piece", belied),
    ...named("too-long", runs.map(({ cells }) => cells).filter(isTooLong)),
    ...named("too-many", spare),
  ];
}

function inspectAsMarked(puzzle: Puzzle, marks: Marks): Inspection {
  const runs = runsOf(puzzle, marks);
  const missing = missingFrom(puzzle.fleet, runs);
  const states = (kind: Line["kind"], counts: readonly Count[]): LineState[] =>
    counts.map((count, index) => lineState(count, cellsOn({ kind, index }, puzzle), marks));
  const lines = [...states("row", puzzle.rowCounts), ...states("column", puzzle.columnCounts)];
  const contradictions = contradictionsIn(puzzle, marks, runs);
  return {
    shapes: shapesOf(puzzle, marks),
    rows: lines.slice(0, puzzle.rows),
    columns: lines.slice(puzzle.rows),
    found: runs.filter(({ isWhole }) => isWhole).map(({ cells }) => squaresAt(cells, puzzle)),
    fleet: puzzle.fleet.map((length, i) => ({
      length,
      isFound: puzzle.fleet.lastIndexOf(length) - i >= missing.filter((each) => each === length).length,
    })),
    contradictions,
    isSolved:
      missing.length === 0 && contradictions.length === 0 && lines.every((line) => line === "finished"),
  };
}

/** Once the puzzle is solved, whatever is still unknown is shown as water. */
export function inspect(puzzle: Puzzle, marks: Marks): Inspection {
  const flooded = marks.map((mark) => (mark === "unknown" ? "water" : mark));
  const ifFlooded = inspectAsMarked(puzzle, flooded);
  return ifFlooded.isSolved ? ifFlooded : inspectAsMarked(puzzle, marks);
}
