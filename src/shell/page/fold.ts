import { useState } from "preact/hooks";
import { isTouchScreen } from "../../platform/browser/pointer";
import { useWindowEvent } from "../../platform/controls";
import type { TypedLine } from "./typedLine";

/**
 * On a touch screen the command box looks like a button until it has the focus or some text. It is the same text box
 * all along, so a tap, a key and a screen reader all open it by focusing it.
 */
export function useFold({ input }: TypedLine): boolean {
  const [hasFocus, setFocus] = useState(false);
  const isOpen = (): boolean => isTouchScreen() && document.activeElement === input.current;
  const isOnBarButton = ({ target }: Event): boolean =>
    target instanceof Element && target.matches(".bar button");

  useWindowEvent("focusin", ({ target }) => setFocus(target === input.current));
  useWindowEvent("focusout", () => setFocus(false));
  // Folding moves the bar's buttons, so it waits until a press on one is over.
  useWindowEvent("mousedown", (event) => isOpen() && isOnBarButton(event) && event.preventDefault());
  useWindowEvent("click", (event) => isOpen() && isOnBarButton(event) && input.current?.blur());
  // A tap on the canvas moves no focus by itself.
  useWindowEvent(
    "pointerup",
    ({ target }) => isOpen() && target instanceof HTMLCanvasElement && input.current?.blur(),
  );

  return isTouchScreen() && !hasFocus && !input.current?.value;
}
