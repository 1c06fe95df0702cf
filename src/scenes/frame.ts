import type { App, Cursor, Pointing, View } from "../game";
import type { Grid, Rect, Screen } from "../layout";

/** What the scenes are given to draw from and to send to. */
export interface Wiring {
  readonly app: App;
  readonly cursor: Cursor;
  readonly screen: () => Screen;
}

/** Everything that decides what is drawn at one moment. */
export interface Frame {
  readonly view: View;
  readonly pointing: Pointing;
  readonly screen: Screen;
}

export const frameOf = ({ app, cursor, screen }: Wiring): Frame => ({
  view: app.view(),
  pointing: cursor.get(),
  screen: screen(),
});

export function deviceGrid({ x, y, cell, gutter, ...board }: Grid, ratio: number): Grid {
  return {
    ...board,
    x: Math.round(x * ratio),
    y: Math.round(y * ratio),
    cell: cell * ratio,
    gutter: gutter * ratio,
  };
}

export function deviceRect({ x, y, width, height }: Rect, ratio: number): Rect {
  return { x: x * ratio, y: y * ratio, width: width * ratio, height: height * ratio };
}
