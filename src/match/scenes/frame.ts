import type { Channel } from "../../platform/channel";
import type { Screen } from "../../platform/layout";
import type { Cursor, Pointing } from "../cursor";
import type { App, View } from "../view";

/** What the scenes are given to draw from and to send to. */
export interface Wiring {
  readonly app: App;
  readonly cursor: Cursor;
  readonly screen: () => Screen;
  readonly onScreen: Channel<Screen>["listen"];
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
