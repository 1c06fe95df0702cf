import { isLaneWeapon } from "../../engine";
import { isMovingShip } from "../../match/cursor";
import { commandLine, focusAnswer, focusBoard, focusCommandLine } from "../../platform/browser/focus";
import { shortcutLetter } from "../../platform/browser/keys";
import { useWindowEvent } from "../../platform/controls";
import type { ShellState } from "../page/context";

const isInDialog = (): boolean => document.querySelector("dialog[open]") !== null;

/** Routes the keys that work wherever the focus is. A gamepad works through the same keys, and its code waits for one. */
export function useKeys(state: ShellState): void {
  const { app, cursor, showSheet } = state;
  const isAsking = (): boolean => app.view().asked !== undefined || app.view().match.confirmingPeek;

  function backOut(): void {
    showSheet(undefined);
    app.signal({ type: "conceal" });
    cursor.release();
    if (isAsking()) app.send({ type: "no" });
    else if (app.view().screen === "match" || app.view().mode?.board) focusBoard();
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  function route(event: KeyboardEvent): void {
    const { key, target } = event;
    const input = commandLine();
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const canTurn = isMovingShip(cursor.get()) || isLaneWeapon(cursor.get().armed?.weapon);
    if (isInDialog() || isShortcut || event.isComposing) return;
    if (key === "Escape") backOut();
    else if (isAsking() && (key === "Tab" || (key.startsWith("Arrow") && target !== input))) {
      event.preventDefault();
      focusAnswer(event.shiftKey || key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1);
    } else if (target instanceof HTMLInputElement && target.type === "text" && target !== input) return;
    else if (shortcutLetter(event) === "r" && canTurn && !input?.value) {
      event.preventDefault();
      cursor.turn();
    } else if ((key.length === 1 && key !== " ") || key === "Dead") {
      // Focused now, the box receives this very key, or the accent that it begins.
      focusCommandLine();
    } else if (key.startsWith("Arrow") && !event.defaultPrevented && target !== input) {
      const isScrolling = target instanceof Element && target.matches(".log, .card");
      if ((app.view().screen === "match" || app.view().mode?.board) && !isScrolling) focusBoard();
    }
  }

  useWindowEvent("keydown", route, false);
  useWindowEvent("gamepadconnected", () =>
    import("./gamepad").then(
      ({ pollPads }) => pollPads(state),
      () => undefined,
    ),
  );
  useWindowEvent("paste", ({ target }) => {
    if (!isInDialog() && !(target instanceof HTMLInputElement)) focusCommandLine();
  });
}
