import type { BoardSize } from "../../../engine";

/** A one-square ship, the four ends of a longer one, and any square between its ends. */
export type Piece = "single" | "left" | "right" | "top" | "bottom" | "middle";

/** What a puzzle shows of a square from the start. A `ship` square is of unknown shape. */
export type Given = Piece | Mark;

/** The ship squares in a line, unless the puzzle leaves that out. */
export type Count = number | undefined;

/** Find a fleet whose ships don't touch, even at a corner. */
export interface Puzzle extends BoardSize {
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  readonly rowCounts: readonly Count[];
  readonly columnCounts: readonly Count[];
  /** One for each square, in reading order. */
  readonly givens: readonly Given[];
}

export type Mark = "unknown" | "water" | "ship";

/** One for each square, in reading order, the given squares included. */
export type Marks = readonly Mark[];

export interface Line {
  readonly kind: "row" | "column";
  /** From zero. */
  readonly index: number;
}

export const isPiece = (given: Given | undefined): given is Piece =>
  given !== undefined && given !== "ship" && given !== "water" && given !== "unknown";

export const markOf = (given: Given): Mark => (isPiece(given) ? "ship" : given);

export const startingMarks = ({ givens }: Puzzle): Marks => givens.map(markOf);
