import type { App, Cursor, View } from "../game";
import type { Layout } from "../layout";

/** A piece of the page that redraws itself from the view. */
export interface Part {
  readonly nodes: readonly HTMLElement[];
  readonly render: (view: View) => void;
  readonly arrange?: (layout: Layout) => void;
}

export interface Controls {
  readonly app: App;
  readonly cursor: Cursor;
}
