import type { Boards } from "./boards";
import type { Controls } from "./part";
import type { Sheet } from "./sheet";

/** Routes the keys that work wherever the focus is. */
export function routeKeys(
  { app, cursor }: Controls,
  input: HTMLInputElement,
  boards: Boards,
  sheet: Sheet,
): void {
  const isInMenu = (): boolean => document.querySelector("dialog:modal") !== null;

  function backOut(): void {
    sheet.close();
    app.signal({ type: "conceal" });
    cursor.release();
    if (app.view().asked) app.send({ type: "no" });
    if (app.view().screen === "match") boards.focus();
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  addEventListener("keydown", (event) => {
    const { key } = event;
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isInMenu() || isShortcut || event.isComposing) return;
    const isInOtherBox =
      event.target instanceof HTMLInputElement && event.target.type === "text" && event.target !== input;
    if (key === "Escape") backOut();
    else if (isInOtherBox) return;
    else if (key.toLowerCase() === "r" && cursor.get().hand && input.value === "") {
      event.preventDefault();
      cursor.turn();
    } else if (key.length === 1 && key !== " ") {
      // Focused now, the box receives this very key.
      input.focus();
    } else if (key.startsWith("Arrow") && !event.defaultPrevented && event.target !== input) {
      const isScrolling = event.target instanceof Element && event.target.matches(".log, .card");
      if (app.view().screen === "match" && !isScrolling) boards.focus();
    }
  });
  addEventListener(
    "paste",
    ({ target }) => !isInMenu() && !(target instanceof HTMLInputElement) && input.focus(),
    true,
  );
}
