import type { App } from "../game";
import { element, position } from "./dom";
import type { Part } from "./part";
import { highScoreTable } from "./tables";

/** Someone who moves the mouse to wake the game may be on their way to click. */
const CLICK_GUARD_MS = 500;

/** Tells the machine when someone is there, and swallows whatever input ends the demo. */
function listenForVisitors(app: App, root: HTMLElement): void {
  let guardedUntil = 0;
  let isWakingPress = false;
  let isWakingKey = false;

  function wake(): boolean {
    const wasDemo = app.view().screen === "attract";
    app.signal({ type: "wake" });
    return wasDemo;
  }

  function swallow(event: Event): void {
    event.stopPropagation();
    const isBrowserShortcut =
      event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || /^F\d/.test(event.key));
    if (!isBrowserShortcut) event.preventDefault();
  }

  function reportAttention(): void {
    const focused = document.activeElement;
    const isNavigating =
      focused instanceof HTMLInputElement ? focused.value !== "" : focused?.matches(":focus-visible");
    const isReading = root.querySelector("dialog[open], :is(.sheet, .question):not([hidden])") !== null;
    app.signal({ type: "attend", busy: isReading || isNavigating === true });
  }

  const listen = <K extends keyof WindowEventMap>(
    type: K,
    listener: (event: WindowEventMap[K]) => void,
  ): void => addEventListener(type, listener, true);

  listen("keydown", (event) => {
    isWakingKey = wake() || (isWakingKey && event.repeat);
    if (isWakingKey) swallow(event);
  });
  listen("pointerdown", () => {
    isWakingPress = wake() || performance.now() < guardedUntil;
  });
  listen("click", (event) => {
    if (wake() || (isWakingPress && event.detail > 0)) swallow(event);
    isWakingPress = false;
  });
  listen("pointermove", () => {
    if (wake()) guardedUntil = performance.now() + CLICK_GUARD_MS;
  });
  listen("wheel", wake);
  // Asked once the event has done its work, whatever that was.
  for (const type of ["focusin", "focusout", "keyup", "click", "input", "close"]) {
    addEventListener(type, () => setTimeout(reportAttention), true);
  }

  const reportVisibility = (): void => app.signal({ type: "visibility", hidden: document.hidden });
  document.addEventListener("visibilitychange", reportVisibility);
  reportVisibility();
}

export function attract(app: App, root: HTMLElement): Part {
  const prompt = element("p", { class: "panel attract" }, "Press any key");
  const hall = element("div", { class: "card hall" });
  listenForVisitors(app, root);
  return {
    nodes: [hall, prompt],
    arrange: ({ panels }) => position(prompt, panels.bar),
    render({ screen, match, records }) {
      const wasHidden = hall.hidden;
      hall.hidden = screen !== "attract" || !match.result;
      if (wasHidden && !hall.hidden)
        hall.replaceChildren(element("h2", {}, "High scores"), highScoreTable(records.highScores));
      prompt.hidden = screen !== "attract";
    },
  };
}
