import { useLayoutEffect } from "preact/hooks";
import { focus, focusAnswer, focusBoard, focusMainButton } from "../../platform/browser/focus";
import type { AppView } from "../view";

/** Goes to what the player most likely wants next on this screen. */
export function focusNextStep({ screen, match }: AppView): void {
  if (screen === "title") focus(".title .primary");
  else if (screen === "match" && !match.result && match.seating !== "watch") focusBoard();
  else if (screen === "mode") focus('[data-next-step] :is(button, [tabindex="0"])');
  else if (screen === "debrief") focus("[type=range]");
  if (document.activeElement === document.body) focusMainButton();
}

/** A keyboard user whose control has just gone should not be thrown back to the top of the page. */
export function useFocusRescue(view: AppView): void {
  const had = document.activeElement;
  const wasKeyboard = had?.matches(":focus-visible, [role=gridcell]");
  useLayoutEffect(() => {
    const now = document.activeElement;
    const isLost = (now === document.body && !had?.isConnected) || now?.closest("[hidden]");
    if (view.asked && !now?.closest(".question, .command")) focusAnswer(0);
    else if (wasKeyboard && isLost && view.screen !== "attract") focusNextStep(view);
  });
}
