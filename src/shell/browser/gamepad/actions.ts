import { shipAt } from "../../../engine";
import { draftIn, isMovingShip } from "../../../match/cursor";
import { focusBoard } from "../../../platform/browser/focus";
import { controlsIn, focusToward } from "../../../platform/browser/focusToward";
import type { Heading } from "../../../platform/layout/toward";
import { pageIn } from "../../modeLoader";
import type { ShellState } from "../../page/context";
import { focusNextStep } from "../focusRescue";
import { isHeading, type PadButton, type Press } from "./presses";
import { spell } from "./spelling";

/** The parts of the page's state that never change. */
export type Controlled = Pick<ShellState, "app" | "cursor" | "showDialog">;

const focused = (): HTMLElement =>
  document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
const overlay = (): Element | null =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".question, .sheet");
const scope = (): Element => overlay() ?? document.body;
const isOnSquare = (): boolean => focused().matches("[role=gridcell]");
const hasBoard = (): boolean => controlsIn(scope()).some((node) => node.closest(".grid"));
const mainButton = (): HTMLElement | undefined =>
  controlsIn(scope()).findLast((node) => node.matches(".primary"));

/** Whether the page left the key to the browser. A key from a script has no effect there, so the pad supplies it. */
export const sendKey = (key: string, repeat = false, type = "keydown"): boolean =>
  focused().dispatchEvent(new KeyboardEvent(type, { key, repeat, bubbles: true, cancelable: true }));

const isFocusLost = (): boolean =>
  focused().matches("body, .command input, dialog, dialog > .card") || !scope().contains(focused());

/** A pad has no pointer, so something must always have the focus. */
export function keepFocus({ app }: Controlled): void {
  if (app.view().screen === "attract" || !isFocusLost()) return;
  if (!overlay()) focusNextStep(app.view());
  if (isFocusLost()) ((!overlay() && mainButton()) || controlsIn(scope())[0])?.focus();
}

function move(heading: Heading, repeat: boolean, { cursor }: Controlled): void {
  const from = focused();
  if (isOnSquare()) {
    sendKey(`Arrow${heading}`, repeat);
    // Only a fresh press with empty hands steps off the edge of a board.
    if (focused() !== from || repeat || cursor.get().hand || cursor.get().armed) return;
  }
  if (
    from instanceof HTMLInputElement &&
    from.type === "range" &&
    (heading === "Left" || heading === "Right")
  ) {
    from.stepUp(heading === "Left" ? -1 : 1);
    from.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (from.matches("h2")) {
    // A heading holds the focus while a choice is put, and its answers follow any Skip beside it.
    controlAfter(from.parentElement?.lastElementChild ?? from)?.focus();
  } else focusToward(heading, from, scope());
}

const controlAfter = (from: Element): HTMLElement | undefined =>
  controlsIn(scope()).find(
    (node) => from.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING && !node.closest(".grid"),
  );

function act(): void {
  const control = focused();
  if (sendKey("Enter")) control.click();
  // After Fire or a weapon, the next press belongs on the board.
  if (control.matches(".primary, .weapon"))
    requestAnimationFrame(() => focused() === control && hasBoard() && focusBoard());
}

/** Undoes the innermost thing. It never leaves a game in play: the menu does that. */
function goBack({ app, cursor }: Controlled): void {
  const { screen, match, allowed, ending } = app.view();
  const pointing = cursor.get();
  const [over, mark] = [overlay(), pointing.marks.at(-1)];
  if (over instanceof HTMLDialogElement) {
    over.dispatchEvent(new Event("cancel"));
    return;
  }
  const isBusy = over || isMovingShip(pointing) || pointing.armed || (hasBoard() && !isOnSquare());
  if (!sendKey("Escape") || isBusy) return;
  if (mark) cursor.choose(mark);
  else if (allowed.includes("seeResult")) app.send({ type: "seeResult" });
  else if (allowed.includes("back") && (screen !== "match" || match.result)) app.send({ type: "back" });
  else if (ending) app.send({ type: "quit" });
}

/** Turns the ship in hand or under the cursor, or else steps through the weapons that are ready, and then none. */
function turnOrArm(step: number, { app, cursor }: Controlled): void {
  const { match } = app.view();
  const { square, armed } = cursor.get();
  if (isMovingShip(cursor.get())) cursor.turn();
  else if (match.phase === "placement") {
    if (square && shipAt(draftIn(match), square)) app.send({ type: "rotate", at: square });
  } else if (hasBoard()) {
    const usable = match.weapons.filter(({ fault }) => !fault).map(({ weapon }) => weapon);
    const ready = [undefined, ...(pageIn(app.view()).readyWeapons?.(app.view()) ?? usable)];
    // With none ready, asking for the first says what it is waiting for.
    const weapon =
      ready.length > 1
        ? ready.at((ready.indexOf(armed?.weapon) + step) % ready.length)
        : match.weapons[0]?.weapon;
    focusBoard();
    if (weapon) cursor.arm(weapon);
    else cursor.release();
  }
}

/** Whether the press was one that picks initials. */
function spellInitials(button: PadButton): boolean {
  const field = focused();
  if (!(field instanceof HTMLInputElement && field.matches(".initials input"))) return false;
  if (!isHeading(button) && button !== "A" && button !== "B" && button !== "X") return false;
  const at = Math.min(field.selectionStart ?? 0, Math.max(0, field.value.length - 1));
  const next =
    button === "X" ? undefined : spell({ text: field.value, at }, button, document.documentElement.lang);
  const done = controlAfter(field);
  if (next) {
    if (next.text !== field.value) {
      field.value = next.text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    field.setSelectionRange(next.at, next.at + 1);
  } else if ((button === "A" || button === "X") && done?.closest(".initials")) done.click();
  else done?.focus();
  return true;
}

/** Does what a button means on the screen as it stands. */
export function obey({ button, repeat }: Press, state: Controlled): void {
  const isDemo = state.app.view().screen === "attract";
  const isSpelling = focused().matches(".initials input");
  // The page learns of a press from a key that means nothing, unless Enter is to follow and be guarded as usual.
  const isEnter = (button === "A" || button === "X") && !isDemo && !isSpelling;
  if ((!isEnter && !sendKey("Unidentified", repeat)) || isDemo) return;
  if (isFocusLost()) {
    keepFocus(state);
    if (button === "A" || isHeading(button)) return;
  }
  if (spellInitials(button)) return;
  if (isHeading(button)) move(button, repeat, state);
  else if (button === "A") act();
  else if (button === "B") goBack(state);
  else if (button === "X") {
    const main = mainButton();
    main?.focus();
    if (main) act();
  } else if (button === "Start") {
    if (overlay()) goBack(state);
    else state.showDialog("menu");
  } else if (overlay()) return;
  else if (button === "Y" && hasBoard()) {
    if (isOnSquare()) controlAfter(focused())?.focus();
    else focusBoard();
  } else if (button === "LB" || button === "RB") turnOrArm(button === "LB" ? -1 : 1, state);
  else if (button === "LT" || button === "RT") state.cursor.turn();
  else if (button === "Back") state.showDialog("help");
}
