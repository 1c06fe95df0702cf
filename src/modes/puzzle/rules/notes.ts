import {
  allowances,
  allowedPositions,
  type Cell,
  type CountedLine,
  countOf,
  linesOf,
  markAt,
  type Neighbours,
  neighboursOn,
  type Position,
} from "./grid";
import { isPiece, type Marks, type Puzzle } from "./puzzle";
import type { Reason, Step } from "./reasons";
import { missingFrom, type Run, runsOf } from "./shapes";

/** What the rules read: the marks, and the facts that several of them need, each worked out on first use. */
export interface Notes {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly neighbours: readonly Neighbours[];
  /** The given ship squares. */
  readonly pieces: readonly Neighbours[];
  readonly lines: readonly CountedLine[];
  readonly runs: () => readonly Run[];
  /** For each length of which ships are still to find, longest first: how many, and where one could lie. */
  readonly missing: () => readonly Missing[];
}

interface Missing {
  readonly length: number;
  readonly ships: number;
  readonly places: () => readonly Position[];
}

export type Rule = (notes: Notes) => Step | undefined;

function once<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/** For one run of deductions, in which marks are only ever added, so that a place once ruled out stays out. */
export function noteTaker(puzzle: Puzzle): (marks: Marks) => Notes {
  const neighbours = neighboursOn(puzzle);
  const pieces = neighbours.filter(({ cell }) => isPiece(puzzle.givens[cell]));
  const lines = linesOf(puzzle);
  const lengths = [...new Set(puzzle.fleet)];
  const stillOpen = new Map<number, readonly Position[]>();

  return (marks) => {
    const runs = once(() => runsOf(puzzle, marks));
    const needs = once(() => allowances(lines, ({ count, cells }) => count - countOf("ship", cells, marks)));
    const isOpen = ({ cells, border, line }: Position): boolean => {
      if (countOf("water", cells, marks) > 0 || countOf("ship", border, marks) > 0) return false;
      const unknown = countOf("unknown", cells, marks);
      if (unknown > 0) return unknown <= needs()(line);
      return !runs().some((run) => run.isWhole && run.cells[0] === cells[0]);
    };
    const placesFor = (length: number): readonly Position[] => {
      const places = (stillOpen.get(length) ?? allowedPositions(length, puzzle)).filter(isOpen);
      stillOpen.set(length, places);
      return places;
    };
    const missing = once(() => {
      const toFind = missingFrom(puzzle.fleet, runs());
      return lengths
        .map((length) => ({
          length,
          ships: toFind.filter((each) => each === length).length,
          places: once(() => placesFor(length)),
        }))
        .filter(({ ships }) => ships > 0);
    });
    return { puzzle, marks, neighbours, pieces, lines, runs, missing };
  };
}

/** Nothing, if the reason tells nothing new. */
export function stepFor(
  reason: Reason<Cell>,
  { ship = [], water = [] }: Partial<Pick<Step, "ship" | "water">>,
  marks: Marks,
): Step | undefined {
  const isNew = (cell: Cell): boolean => markAt(marks, cell) === "unknown";
  if (!ship.some(isNew) && !water.some(isNew)) return undefined;
  const news = (cells: readonly Cell[]): Cell[] => [...new Set(cells.filter(isNew))].sort((a, b) => a - b);
  return { reason, ship: news(ship), water: news(water) };
}

export function firstStep<T>(items: readonly T[], stepAt: (item: T) => Step | undefined): Step | undefined {
  for (const item of items) {
    const step = stepAt(item);
    if (step) return step;
  }
  return undefined;
}
