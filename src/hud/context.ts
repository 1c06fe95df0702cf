import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App, BotName, Cursor, Pointing, View } from "../game";
import type { Layout } from "../layout";
import type { Query } from "../messages";

export type DialogName =
  | "menu"
  | "help"
  | "settings"
  | "watch"
  | "rules"
  | "records"
  | "resign"
  | "newGame"
  | "arcade"
  | "friends"
  | "languages"
  | "briefing";

/** What every component is drawn from, and what it may do. */
export interface HudState {
  readonly app: App;
  readonly cursor: Cursor;
  readonly view: View;
  readonly pointing: Pointing;
  readonly layout: Layout;
  /** Whom the title's Play starts a game against. */
  readonly chosenBot: BotName;
  readonly chooseBot: (bot: BotName) => void;
  /** Shows a problem in place of the guidance, until the next command. */
  readonly warn: (text: string) => void;
  readonly showDialog: (name: DialogName | undefined) => void;
  readonly showSheet: (what: Query["what"] | undefined) => void;
}

export const HudContext = createContext<HudState | undefined>(undefined);

export function useHud(): HudState {
  const state = useContext(HudContext);
  if (!state) throw new Error("This component belongs inside the HUD.");
  return state;
}
