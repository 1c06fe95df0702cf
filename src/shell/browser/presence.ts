import { ignoreNextPress } from "../../platform/browser/pressGuard";
import type { ShellApp } from "../app";

/** Tells the machine when someone is there, and swallows the key that ends the demo. */
export function watchPresence(app: ShellApp): void {
  let isWakingKey = false;
  /** Whether the last key moved the focus. Any other, such as the one that closed Help, has done its work. */
  let isBrowsing = false;

  function wake(): boolean {
    const wasDemo = app.view().screen === "attract";
    app.signal({ type: "wake" });
    return wasDemo;
  }

  function swallowIfWaking(event: KeyboardEvent): void {
    isBrowsing = event.key === "Tab" || event.key.startsWith("Arrow");
    isWakingKey = wake() || (isWakingKey && event.repeat);
    if (!isWakingKey) return;
    event.stopPropagation();
    const isBrowserShortcut = event.ctrlKey || event.metaKey || /^F\d/.test(event.key);
    if (!isBrowserShortcut) event.preventDefault();
  }

  function reportAttention(): void {
    const focused = document.activeElement;
    const isNavigating =
      focused instanceof HTMLInputElement
        ? focused.value !== ""
        : isBrowsing && focused?.matches(":focus-visible");
    const isReading =
      document.querySelector("dialog[open], .sheet, .question, .message [role=alert] > *") !== null;
    app.signal({ type: "attend", busy: isReading || isNavigating === true });
  }

  const reportVisibility = (): void => app.signal({ type: "visibility", hidden: document.hidden });

  addEventListener("keydown", swallowIfWaking, true);
  addEventListener("pointermove", (event) => wake() && ignoreNextPress(event), true);
  for (const type of ["pointerdown", "click", "wheel"]) addEventListener(type, wake, true);
  // Asked once the event has done its work, whatever that was.
  for (const type of ["focusin", "focusout", "keyup", "click", "input", "close", "popstate"])
    addEventListener(type, () => setTimeout(reportAttention), true);
  // A bad link is refused without any press, as the page loads or while the demo runs.
  app.onRefusal(() => {
    wake();
    setTimeout(reportAttention);
  });
  setTimeout(reportAttention);
  document.addEventListener("visibilitychange", reportVisibility);
  reportVisibility();
}
