import type { FunctionComponent, JSX } from "preact";
import type { Attempt } from "../engine";
import type { Command, View } from "../game";
import type { Query } from "../messages";

/** What the page needs of an activity. The command box and the line for warnings stay, for its CSS to place. */
export interface ActivityPage {
  readonly Page: FunctionComponent;
  /** They stand in the bar, beside the command box. */
  readonly Buttons?: FunctionComponent;
  /** Stands in for the new-game dialog. */
  readonly NewGame?: FunctionComponent;
  /** Its own reply to a typed question such as `help`. */
  readonly sheet?: (what: Query["what"], view: View) => JSX.Element | undefined;
  /** Has the first look at a typed line. Nothing leaves it to the usual commands. */
  readonly readLine: (line: string, view: View) => Attempt<Command | Query, string> | undefined;
}
