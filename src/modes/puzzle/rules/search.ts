import { deduceAll } from "./deduce";
import { allowedPositions, type Cell, countOf, type Position, range, sum } from "./grid";
import type { Count, Marks, Puzzle } from "./puzzle";

export interface Solutions {
  readonly count: number;
  /** False if the search stopped early, so that there may be more. */
  readonly isComplete: boolean;
  readonly first: Marks | undefined;
}

export interface SearchLimits {
  /** Stop on finding this many. */
  readonly solutions?: number;
  /** Stop after trying this many positions. Steps, unlike seconds, give the same answer on every machine. */
  readonly steps?: number;
}

const MAX_STEPS = 100_000_000;
/** For a search that a player waits for, on the page. */
export const BRIEF_STEPS = 20_000_000;

/** A position as a rectangle, with its columns as bits. */
interface Option {
  readonly cells: readonly Cell[];
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
  readonly bits: number;
}

function optionOf({ cells, line }: Position, columns: number): Option {
  const [first = 0] = cells;
  const [width, height] = line.kind === "row" ? [cells.length, 1] : [1, cells.length];
  const left = first % columns;
  return { cells, top: Math.floor(first / columns), left, height, width, bits: ((1 << width) - 1) << left };
}

function bitsIn(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

const totalOf = (counts: readonly Count[]): number => sum(counts.map((count) => count ?? 0));

/** The index of the first line that is short of its count, as `findIndex` gives it. */
const firstShort = (needs: Int32Array, counts: readonly Count[]): number =>
  needs.findIndex((need, index) => need > 0 && counts[index] !== undefined);

/** Backtracking: first the ships through the known ship squares, then the rest, longest first and twins in order. */
class Search {
  count = 0;
  first: Marks | undefined;
  isStopped = false;
  private steps = 0;
  private readonly placed: Option[] = [];
  /** A line with no count starts with all that the counts leave over, and need not use it. */
  private readonly rowNeeds: Int32Array;
  private readonly columnNeeds: Int32Array;
  /** For each depth, each row's squares that hold or touch a ship. */
  private readonly blocked: readonly Int32Array[];
  private readonly kinds: readonly { readonly options: readonly Option[]; left: number }[];

  constructor(
    private readonly puzzle: Puzzle,
    known: Marks,
    private readonly limits: Required<SearchLimits>,
  ) {
    const { fleet, rows, columns } = puzzle;
    const needs = (counts: readonly Count[]): Int32Array =>
      Int32Array.from(counts, (count) => count ?? sum(fleet) - totalOf(counts));
    this.rowNeeds = needs(puzzle.rowCounts);
    this.columnNeeds = needs(puzzle.columnCounts);
    this.blocked = range(fleet.length + 1).map(() => new Int32Array(rows));
    this.kinds = [...new Set(fleet)].map((length) => ({
      left: fleet.filter((each) => each === length).length,
      options: allowedPositions(length, puzzle)
        .filter(({ cells, border }) => countOf("water", cells, known) + countOf("ship", border, known) === 0)
        .map((position) => optionOf(position, columns))
        .sort((a, b) => a.top - b.top),
    }));
  }

  cover(pieces: readonly Cell[]): void {
    const [piece] = pieces;
    if (piece === undefined) {
      this.fill(0, 0);
      return;
    }
    for (const kind of this.kinds) {
      if (kind.left === 0) continue;
      kind.left--;
      for (const option of kind.options) {
        if (!this.step() || !option.cells.includes(piece) || !this.fits(option)) continue;
        if (this.place(option)) this.cover(pieces.filter((cell) => !option.cells.includes(cell)));
        this.lift(option);
      }
      kind.left++;
    }
  }

  private fill(kindIndex: number, from: number): void {
    const kind = this.kinds[kindIndex];
    if (!kind) this.record();
    else if (kind.left === 0) this.fill(kindIndex + 1, 0);
    else {
      // The last kind goes down the board in order, so it can't come back for a row that it passes.
      const isLast = kindIndex === this.kinds.length - 1;
      const shortRow = isLast ? firstShort(this.rowNeeds, this.puzzle.rowCounts) : -1;
      const lowestTop = shortRow < 0 ? this.puzzle.rows : shortRow;
      kind.left--;
      for (let i = from; i < kind.options.length; i++) {
        const option = kind.options[i];
        if (!option || option.top > lowestTop || !this.step()) break;
        if (!this.fits(option)) continue;
        if (this.place(option)) this.fill(kindIndex, i + 1);
        this.lift(option);
      }
      kind.left++;
    }
  }

  private step(): boolean {
    if (++this.steps > this.limits.steps) this.isStopped = true;
    return !this.isStopped;
  }

  private fits({ top, left, height, width, bits }: Option): boolean {
    const blocked = this.blocked[this.placed.length];
    for (let row = top; row < top + height; row++)
      if ((this.rowNeeds[row] ?? 0) < width || (blocked?.[row] ?? 0) & bits) return false;
    for (let column = left; column < left + width; column++)
      if ((this.columnNeeds[column] ?? 0) < height) return false;
    return true;
  }

  /** Says whether every row still has room for its count. */
  private place(option: Option): boolean {
    const { top, height, bits } = option;
    const before = this.blocked[this.placed.length];
    const after = this.blocked[this.placed.push(option)];
    this.changeNeeds(option, -1);
    if (!before || !after) return false;
    let open = 0;
    for (let column = 0; column < this.columnNeeds.length; column++)
      if (this.columnNeeds[column]) open |= 1 << column;
    for (let row = 0; row < after.length; row++) {
      const isNear = row >= top - 1 && row <= top + height;
      const blocked = (before[row] ?? 0) | (isNear ? bits | (bits << 1) | (bits >> 1) : 0);
      const need = this.rowNeeds[row] ?? 0;
      if (need > 0 && this.puzzle.rowCounts[row] !== undefined && bitsIn(open & ~blocked) < need)
        return false;
      after[row] = blocked;
    }
    return true;
  }

  private lift(option: Option): void {
    this.placed.pop();
    this.changeNeeds(option, 1);
  }

  private changeNeeds({ top, left, height, width }: Option, sign: number): void {
    const { rowNeeds, columnNeeds } = this;
    for (let row = top; row < top + height; row++) rowNeeds[row] = (rowNeeds[row] ?? 0) + sign * width;
    for (let i = left; i < left + width; i++) columnNeeds[i] = (columnNeeds[i] ?? 0) + sign * height;
  }

  private record(): void {
    const { rowCounts, columnCounts } = this.puzzle;
    if (firstShort(this.rowNeeds, rowCounts) >= 0 || firstShort(this.columnNeeds, columnCounts) >= 0) return;
    this.first ??= this.puzzle.givens.map((_, cell) =>
      this.placed.some(({ cells }) => cells.includes(cell)) ? "ship" : "water",
    );
    if (++this.count >= this.limits.solutions) this.isStopped = true;
  }
}

/** Counts the solutions that agree with the known marks. Ships of one length are interchangeable. */
export function search(
  puzzle: Puzzle,
  known: Marks,
  { solutions = Number.POSITIVE_INFINITY, steps = MAX_STEPS }: SearchLimits = {},
): Solutions {
  const state = new Search(puzzle, known, { solutions, steps });
  state.cover(known.flatMap((mark, cell) => (mark === "ship" ? [cell] : [])));
  return { count: state.count, isComplete: !state.isStopped, first: state.first };
}

export interface Totals {
  readonly fleet: number;
  readonly rows: number;
  readonly columns: number;
  /** If they don't, there is no solution. */
  readonly agree: boolean;
}

/** The number of ship squares, by each of the three things that tell it. */
export function totalsOf(puzzle: Puzzle): Totals {
  const { rowCounts, columnCounts } = puzzle;
  const fleet = sum(puzzle.fleet);
  const agrees = (counts: readonly Count[]): boolean =>
    counts.includes(undefined) ? totalOf(counts) <= fleet : totalOf(counts) === fleet;
  return {
    fleet,
    rows: totalOf(rowCounts),
    columns: totalOf(columnCounts),
    agree: agrees(rowCounts) && agrees(columnCounts),
  };
}

/** Deduces what holds in every solution, and searches the rest. */
export function solve(puzzle: Puzzle, limits?: SearchLimits): Solutions {
  if (!totalsOf(puzzle).agree) return { count: 0, isComplete: true, first: undefined };
  return search(puzzle, deduceAll(puzzle, "hard").marks, limits);
}
