import { type Heading, toward } from "../layout/toward";

const CONTROLS = 'button, summary, input:not([type=text]), .initials input, [tabindex="0"]:not(textarea)';
const OUT_OF_USE = ":disabled, [inert], [hidden], details:not([open]) > :not(summary), .grid:not(.in-play)";
/** How much of a scrolling panel one step moves. */
const SCROLL_SHARE = 0.4;

/** A board counts as one control, and a radio button is as large as its label. */
const areaOf = (control: Element): DOMRect =>
  (control.closest("[role=grid], label") ?? control).getBoundingClientRect();

function canScroll(node: Element): boolean {
  return node.scrollHeight > node.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(node).overflowY);
}

/** What can be worked without typing, in the page's order. A panel counts only if nothing else would scroll it. */
export function controlsIn(scope: Element): readonly HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (node) =>
      !node.closest(OUT_OF_USE) &&
      node.getClientRects().length > 0 &&
      getComputedStyle(node).visibility === "visible" &&
      (node.matches("button, summary, input, [role=gridcell]") ||
        (canScroll(node) && !node.querySelector(CONTROLS))),
  );
}

/** Scrolls the panel around a control instead, if the next control is out of sight or there is none. */
function scrollToward(sign: number, from: Element, next: Element | undefined): boolean {
  let panel: Element | null = from;
  while (panel && !canScroll(panel)) panel = panel.parentElement;
  if (!panel) return false;
  const [step, before] = [panel.clientHeight * SCROLL_SHARE, panel.scrollTop];
  if (next && panel.contains(next)) {
    const [seen, wanted] = [panel.getBoundingClientRect(), areaOf(next)];
    if ((sign > 0 ? wanted.top - seen.bottom : seen.top - wanted.bottom) < step) return false;
  }
  panel.scrollTop += sign * step;
  return panel.scrollTop !== before;
}

/** Moves the focus to the nearest control that lies that way on the screen. */
export function focusToward(heading: Heading, from: Element, scope: Element): void {
  const others = controlsIn(scope).filter((node) => !(from.closest("[role=grid]") ?? from).contains(node));
  const area = from.matches("[role=gridcell]") ? from.getBoundingClientRect() : areaOf(from);
  const [next] = toward(heading, area, others, areaOf);
  const isVertical = heading === "Up" || heading === "Down";
  if (!(isVertical && scrollToward(heading === "Up" ? -1 : 1, from, next))) next?.focus();
}
