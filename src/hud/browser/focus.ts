import { useLayoutEffect } from "preact/hooks";
import type { View } from "../../game";

const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

export const commandLine = (): HTMLInputElement | null => document.querySelector(".command input");
export const focusCommandLine = (): void => commandLine()?.focus();
export const focusMainButton = (): void => focus(".bar > button:last-child");

/** The board that the player acts on, or else the first. */
export const focusBoard = (): void =>
  focus(`${document.querySelector(".grid.in-play") ? ".grid.in-play" : ".grid"} [tabindex="0"]`);

export const isTyping = (): boolean => document.activeElement instanceof HTMLInputElement;

/** Moves along the answers to a question, and round: everything else lies dimmed behind it. */
export function focusAnswer(step: number): void {
  const answers = [...document.querySelectorAll<HTMLElement>(".question button")];
  const at = answers.findIndex((answer) => answer.matches(":focus"));
  answers.at(at < 0 ? 0 : (at + step) % answers.length)?.focus();
}

/** Goes to what the player most likely wants next on this screen. */
function focusNextStep({ screen, match }: View): void {
  if (screen === "title") focus(".title .primary");
  else if (screen === "match" && !match.result && match.mode !== "watch") focusBoard();
  else if (screen === "activity") focus('.adviser-call button, .puzzle-grid [tabindex="0"]');
  else if (screen === "debrief") focus("[type=range]");
  if (document.activeElement === document.body) focusMainButton();
}

/** A keyboard user whose control has just gone should not be thrown back to the top of the page. */
export function useFocusRescue(view: View): void {
  const had = document.activeElement;
  const wasKeyboard = had?.matches(":focus-visible, [role=gridcell]");
  useLayoutEffect(() => {
    const now = document.activeElement;
    const isLost = (now === document.body && !had?.isConnected) || now?.closest("[hidden]");
    if (view.asked && !now?.closest(".question, .command")) focusAnswer(0);
    else if (wasKeyboard && isLost && view.screen !== "attract") focusNextStep(view);
  });
}
