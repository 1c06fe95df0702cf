import type { Pair, Seat } from "../../engine";
import type { Grid, Point, Rect, Size } from "./geometry";

/** What the screen has to show. */
export type Stage =
  | { readonly kind: "placement"; readonly seat: Seat }
  | { readonly kind: "debrief" }
  /** Where both boards can't be large, `featured` is. With none featured, they are equals. */
  | ({ readonly kind: "battle"; readonly featured: Seat | undefined; readonly isTouch?: boolean } & Strips);

/** The panels that only some battles have: a goal, and the charges and weapons of the arsenal. */
export type Strips = Readonly<Partial<Record<"goal" | "weapons", boolean>>>;

/** Anything that is missing has no room on this screen. */
export interface BoardPlan {
  readonly grid: Grid;
  readonly caption?: Rect;
  readonly roster?: Rect;
}

export type Panel =
  "brand" | "status" | "tools" | "actions" | "log" | "message" | "bar" | "replay" | "report" | keyof Strips;

/** Where everything goes, in CSS pixels. */
export interface Layout {
  readonly form: "wide" | "tall" | "short";
  /** The scale of text and controls: 1 on a laptop or a usual phone. */
  readonly unit: number;
  readonly boards: Pair<BoardPlan | undefined>;
  readonly dock?: Rect;
  /** Where the shells of a side with no board come from. */
  readonly gun?: Point;
  /** The debrief's opening page, in place of its boards and report. */
  readonly overview?: Rect;
  /** The lesser buttons have no panel: they stand in the bar, where the folded command box leaves room. */
  readonly actionsInBar?: boolean;
  readonly panels: Readonly<Partial<Record<Panel, Rect>>> &
    Readonly<Record<"status" | "message" | "bar", Rect>>;
}

export type GameStage = Exclude<Stage, { kind: "debrief" }>;

/** What the canvas and the page are both drawn for. */
export interface Screen {
  readonly size: Size;
  readonly layout: Layout;
  /** Device pixels to a CSS pixel. Scenes work in device pixels, so that pictures are drawn one to one. */
  readonly ratio: number;
  /** Whether to hold back motion. */
  readonly calm: boolean;
}
