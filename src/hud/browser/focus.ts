import { useLayoutEffect } from "preact/hooks";
import type { View } from "../../game";

const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

export const focusCommandLine = (): void => focus(".command input");
export const focusMainButton = (): void => focus(".bar > button:last-child");

/** The board that the player acts on, or else the first. */
export const focusBoard = (): void =>
  focus(`${document.querySelector(".grid.in-play") ? ".grid.in-play" : ".grid"} [tabindex="0"]`);

export const isTyping = (): boolean => document.activeElement instanceof HTMLInputElement;

/** A keyboard user whose control has just gone should not be thrown back to the top of the page. */
export function useFocusRescue({ screen, match }: View): void {
  const had = document.activeElement;
  const wasKeyboard = had?.matches(":focus-visible");
  useLayoutEffect(() => {
    if (!had || had.isConnected || document.activeElement !== document.body || screen !== "match") return;
    if (had.matches("[role=gridcell]") || (wasKeyboard && match.phase === "placement")) focusBoard();
    else if (wasKeyboard) focusMainButton();
  });
}
