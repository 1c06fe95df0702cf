import { deduceAll, hardestOf } from "./deduce";
import { type Cell, cellsOn, countOf, type Position, positionsOf, range } from "./grid";
import { type Given, type Line, type Marks, type Puzzle, startingMarks } from "./puzzle";
import { GRADE_OF, type Grade } from "./reasons";

export interface Recipe {
  readonly side: number;
  readonly fleet: readonly number[];
  readonly grade: Grade;
  /** How many steps of that grade it should take, at least. */
  readonly steps: number;
  readonly mostGivens: number;
}

export interface GradedPuzzle {
  readonly puzzle: Puzzle;
  readonly grade: Grade;
  readonly solution: Marks;
}

type Choose = <T>(items: readonly T[]) => T | undefined;

/** More lines than this without a ship make a dull puzzle. */
const MOST_EMPTY_LINES = 3;

/** A generator of its own, in whole numbers, so that nothing done to the game's can change a puzzle. */
function chooser(seed: number): Choose {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return (items) => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return items[((twice ^ (twice >>> 16)) >>> 0) % items.length];
  };
}

/** What each square holds, or nothing if the last ships had no room. */
function hideFleet({ side, fleet }: Recipe, choose: Choose): readonly Given[] | undefined {
  const squares = range(side * side).map((): Given => "unknown");
  const isFree = ({ cells }: Position): boolean => cells.every((cell) => squares[cell] === "unknown");
  for (const length of fleet) {
    const position = choose(positionsOf(length, { columns: side, rows: side }).filter(isFree));
    if (!position) return undefined;
    for (const cell of position.border) squares[cell] = "water";
    for (const [i, cell] of position.cells.entries()) squares[cell] = position.pieces[i] ?? "middle";
  }
  return squares.map((square) => (square === "unknown" ? "water" : square));
}

function withoutGivens({ side, fleet }: Recipe, answer: readonly Given[]): Puzzle {
  const board = { columns: side, rows: side };
  const marks = answer.map((square) => (square === "water" ? "water" : "ship"));
  const counts = (kind: Line["kind"]): number[] =>
    range(side).map((index) => countOf("ship", cellsOn({ kind, index }, board), marks));
  const givens = answer.map((): Given => "unknown");
  return { ...board, fleet, rowCounts: counts("row"), columnCounts: counts("column"), givens };
}

const showing = (puzzle: Puzzle, cell: Cell, given: Given): Puzzle => ({
  ...puzzle,
  givens: puzzle.givens.with(cell, given),
});

/** Gives a square wherever the deductions run out, then takes back each one that later ones made needless. */
function addGivens(
  blank: Puzzle,
  answer: readonly Given[],
  recipe: Recipe,
  choose: Choose,
): Puzzle | undefined {
  const shown: Cell[] = [];
  let puzzle = blank;
  let { marks } = deduceAll(puzzle, recipe.grade);
  while (marks.includes("unknown")) {
    if (shown.length > recipe.mostGivens) return undefined;
    const unknown = range(marks.length).filter((cell) => marks[cell] === "unknown");
    // A piece says more than water, so it is three times as likely.
    const pieces = unknown.filter((cell) => answer[cell] !== "water");
    const cell = choose([...unknown, ...pieces, ...pieces]) ?? 0;
    shown.push(cell);
    puzzle = showing(puzzle, cell, answer[cell] ?? "water");
    ({ marks } = deduceAll(puzzle, recipe.grade, marks.with(cell, startingMarks(puzzle)[cell] ?? "water")));
  }
  for (const cell of shown.slice(0, -1)) {
    const sparer = showing(puzzle, cell, "unknown");
    if (deduceAll(sparer, recipe.grade).isSolved) puzzle = sparer;
  }
  return puzzle;
}

/** Sound deductions settle every square, which proves that the solution is the only one. */
export function generate(recipe: Recipe, seed: number): GradedPuzzle {
  const choose = chooser(seed);
  for (;;) {
    const answer = hideFleet(recipe, choose);
    if (!answer) continue;
    const blank = withoutGivens(recipe, answer);
    const emptyLines = [...blank.rowCounts, ...blank.columnCounts].filter((count) => count === 0);
    const puzzle = emptyLines.length <= MOST_EMPTY_LINES && addGivens(blank, answer, recipe, choose);
    if (!puzzle) continue;
    const givens = puzzle.givens.filter((given) => given !== "unknown").length;
    if (givens === 0 || givens > recipe.mostGivens) continue;
    const { marks, steps, isSolved } = deduceAll(puzzle, recipe.grade);
    const atGrade = steps.filter(({ reason }) => GRADE_OF[reason.kind] === recipe.grade);
    if (isSolved && atGrade.length >= recipe.steps)
      return { puzzle, grade: hardestOf(steps), solution: marks };
  }
}
