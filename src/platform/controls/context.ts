import type { Context } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command } from "../command";
import type { Unsaved } from "../notice";

/** What the controls need of the page around them. */
export interface Controls {
  readonly send: (command: Command) => void;
  readonly unsaved: Unsaved;
  /** Shows a problem in place of the guidance, until the next command. */
  readonly warn: (text: string) => void;
  readonly closeDialog: () => void;
}

export const ControlsContext = createContext<Controls | undefined>(undefined);

export function useProvided<State>(context: Context<State | undefined>): State {
  const state = useContext(context);
  if (!state) throw new Error("This component belongs inside the page.");
  return state;
}

export const useControls = (): Controls => useProvided(ControlsContext);
