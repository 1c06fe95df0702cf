import type { Square } from "../../../engine";
import type { Cell } from "./grid";
import type { Line, Piece } from "./puzzle";

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/** Why some squares are settled. The rules name a square by its cell, and a hint by its name. */
export type Reason<Place = Square> =
  | { readonly kind: "given-piece"; readonly at: Place; readonly piece: Exclude<Piece, "middle"> }
  | { readonly kind: "given-middle"; readonly at: Place; readonly lies: Line["kind"] }
  | { readonly kind: "line-full"; readonly line: Line; readonly count: number }
  | { readonly kind: "line-needs-rest"; readonly line: Line }
  | { readonly kind: "corners"; readonly at: Place }
  | { readonly kind: "longest-ship"; readonly at: Place; readonly length: number }
  | { readonly kind: "too-long"; readonly longest: number }
  | { readonly kind: "only-places"; readonly length: number; readonly ships: number }
  | { readonly kind: "must-grow"; readonly at: Place }
  | { readonly kind: "no-ship-fits" }
  | { readonly kind: "every-place-covers"; readonly length: number }
  | { readonly kind: "every-place-touches"; readonly length: number }
  | { readonly kind: "needs-room"; readonly length: number }
  | { readonly kind: "starves-line"; readonly line: Line; readonly count: number };

export const GRADE_OF: Readonly<Record<Reason["kind"], Grade>> = {
  "given-piece": "easy",
  "given-middle": "easy",
  "line-full": "easy",
  "line-needs-rest": "easy",
  corners: "easy",
  "longest-ship": "easy",
  "too-long": "medium",
  "only-places": "medium",
  "must-grow": "medium",
  "no-ship-fits": "medium",
  "every-place-covers": "hard",
  "every-place-touches": "hard",
  "starves-line": "hard",
  "needs-room": "hard",
};

/** What a rule settles. Only squares that were unknown are listed, and there is at least one. */
export interface Step {
  readonly reason: Reason<Cell>;
  readonly ship: readonly Cell[];
  readonly water: readonly Cell[];
}
