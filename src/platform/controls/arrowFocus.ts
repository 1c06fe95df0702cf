import { focusToward } from "../browser/focusToward";
import { useWindowEvent } from "./hooks";

const HEADINGS = ["Left", "Right", "Up", "Down"] as const;

/** Has the arrow keys move among the buttons inside whatever matches `selector`, as they lie on the screen. */
export function useArrowFocus(selector: string): void {
  useWindowEvent("keydown", (event) => {
    const { key, target, altKey, metaKey } = event;
    const heading = HEADINGS.find((each) => key === `Arrow${each}`);
    if (!heading || altKey || metaKey || !(target instanceof HTMLButtonElement)) return;
    const scope = target.closest(selector);
    if (!scope || target.closest("dialog")) return;
    event.preventDefault();
    focusToward(heading, target, scope);
  });
}
