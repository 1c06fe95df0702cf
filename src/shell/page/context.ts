import { createContext } from "preact";
import type { HudState } from "../../match/hud/context";
import { useProvided } from "../../platform/controls";
import type { Topic } from "../../platform/input";
import type { BotName } from "../../platform/opponents";
import type { ShellApp } from "../app";
import type { AppView } from "../view";

/** What the shell's own components have besides what a game's do. */
export interface ShellState extends HudState {
  readonly app: ShellApp;
  readonly view: AppView;
  /** Whom the title's Play starts a game against. */
  readonly chosenBot: BotName;
  readonly chooseBot: (bot: BotName) => void;
  readonly showSheet: (what: Topic | undefined) => void;
}

export const ShellContext = createContext<ShellState | undefined>(undefined);

export const useShell = (): ShellState => useProvided(ShellContext);
