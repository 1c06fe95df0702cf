import type { Pair, Seat } from "../engine";
import type { Grid, Rect } from "./geometry";

/** What the screen has to show. */
export type Staging =
  | { readonly kind: "placement"; readonly seat: Seat }
  | { readonly kind: "debrief" }
  /** Where both boards can't be large, `featured` is. With none featured, they are equals. */
  | { readonly kind: "battle"; readonly featured: Seat | undefined };

/** Anything that is missing has no room on this screen. */
export interface BoardPlan {
  readonly grid: Grid;
  readonly caption?: Rect;
  readonly roster?: Rect;
}

export type Panel = "brand" | "status" | "tools" | "actions" | "log" | "message" | "bar" | "report";

/** Where everything goes, in CSS pixels. */
export interface Layout {
  readonly form: "wide" | "tall" | "short";
  /** The scale of text and controls: 1 on a laptop or a usual phone. */
  readonly unit: number;
  readonly boards: Pair<BoardPlan | undefined>;
  readonly dock?: Rect;
  /** Lies over the player's own board, once a game is over. */
  readonly tally?: Rect;
  readonly panels: Readonly<Partial<Record<Panel, Rect>>> &
    Readonly<Record<"status" | "message" | "bar", Rect>>;
}

export type GameStaging = Exclude<Staging, { kind: "debrief" }>;
