import { deduceAll, hardestOf } from "./deduce";
import { type Cell, cellsOn, countOf, positionsOf, range } from "./grid";
import { type Given, type Line, type Marks, markOf, type Puzzle } from "./puzzle";
import { GRADE_OF, type Grade } from "./reasons";

export interface Recipe {
  readonly side: number;
  readonly fleet: readonly number[];
  readonly grade: Grade;
  /** How many steps of that grade to aim for. */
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

const TRIES_FOR_A_SHIP = 20;

/** A piece says far more than water does, so only one given in this many may be water. */
const WATER_ODDS = 6;

/** After each so many tries, one step fewer will do, so that no day takes long to make. */
const PATIENCE = 16;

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

/** What each square holds, or nothing if a ship found no room. */
function hideFleet({ side, fleet }: Recipe, choose: Choose): readonly Given[] | undefined {
  const squares = range(side * side).map((): Given => "unknown");
  for (const length of fleet) {
    const positions = positionsOf(length, { columns: side, rows: side });
    const position = range(TRIES_FOR_A_SHIP)
      .map(() => choose(positions))
      .find((each) => each?.cells.every((cell) => squares[cell] === "unknown"));
    if (!position) return undefined;
    for (const cell of position.border) squares[cell] = "water";
    for (const [i, cell] of position.cells.entries()) squares[cell] = position.pieces[i] ?? "middle";
  }
  return squares.map((square) => (square === "unknown" ? "water" : square));
}

function withoutGivens({ side, fleet }: Recipe, answer: readonly Given[]): Puzzle {
  const board = { columns: side, rows: side };
  const marks = answer.map(markOf);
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
function addGivens(blank: Puzzle, answer: readonly Given[], grade: Grade, choose: Choose): Puzzle {
  const shown: Cell[] = [];
  let puzzle = blank;
  let { marks } = deduceAll(puzzle, grade);
  while (marks.includes("unknown")) {
    const unknown = range(marks.length).filter((cell) => marks[cell] === "unknown");
    const mayBeWater = choose(range(WATER_ODDS)) === 0;
    const cell = choose(unknown.filter((each) => mayBeWater || answer[each] !== "water")) ?? unknown[0] ?? 0;
    shown.push(cell);
    puzzle = showing(puzzle, cell, answer[cell] ?? "water");
    ({ marks } = deduceAll(puzzle, grade, marks.with(cell, markOf(answer[cell] ?? "water"))));
  }
  for (const cell of shown.slice(0, -1)) {
    const sparer = showing(puzzle, cell, "unknown");
    if (deduceAll(sparer, grade).isSolved) puzzle = sparer;
  }
  return puzzle;
}

interface Candidate extends GradedPuzzle {
  readonly stepsAtGrade: number;
}

/** Sound deductions settle every square, which proves that the solution is the only one. */
function candidateFor(recipe: Recipe, choose: Choose): Candidate | undefined {
  const answer = hideFleet(recipe, choose);
  if (!answer) return undefined;
  const blank = withoutGivens(recipe, answer);
  const emptyLines = [...blank.rowCounts, ...blank.columnCounts].filter((count) => count === 0);
  if (emptyLines.length > MOST_EMPTY_LINES) return undefined;
  const puzzle = addGivens(blank, answer, recipe.grade, choose);
  const givens = puzzle.givens.filter((given) => given !== "unknown").length;
  if (givens === 0 || givens > recipe.mostGivens) return undefined;
  const { marks, steps, isSolved } = deduceAll(puzzle, recipe.grade);
  const stepsAtGrade = steps.filter(({ reason }) => GRADE_OF[reason.kind] === recipe.grade).length;
  return isSolved ? { puzzle, grade: hardestOf(steps), solution: marks, stepsAtGrade } : undefined;
}

export function generate(recipe: Recipe, seed: number): GradedPuzzle {
  const choose = chooser(seed);
  let best: Candidate | undefined;
  for (let tries = 0; ; tries++) {
    const candidate = candidateFor(recipe, choose);
    if (candidate && candidate.stepsAtGrade > (best?.stepsAtGrade ?? 0)) best = candidate;
    if (best && best.stepsAtGrade >= recipe.steps - Math.floor(tries / PATIENCE))
      return { puzzle: best.puzzle, grade: best.grade, solution: best.solution };
  }
}
