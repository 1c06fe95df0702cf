import type { BoardSize } from "../../../engine";

/** A one-square ship, the four ends of a longer one, and any square between its ends. */
export type Piece = "single" | "left" | "right" | "top" | "bottom" | "middle";

/** What a puzzle shows of a square from the start. */
export type Given = Piece | "water" | "unknown";

/** Find a fleet whose ships don't touch, even at a corner. */
export interface Puzzle extends BoardSize {
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  readonly rowCounts: readonly number[];
  readonly columnCounts: readonly number[];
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
  given !== undefined && given !== "water" && given !== "unknown";

export const markOf = (given: Given): Mark => (isPiece(given) ? "ship" : given);

export const startingMarks = ({ givens }: Puzzle): Marks => givens.map(markOf);
