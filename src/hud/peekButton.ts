import { element } from "./dom";
import type { Message } from "./message";
import type { Controls } from "./part";

/** A press shorter than this was meant as a click, and showed nothing that could be read. */
const CLICK_MS = 250;

/** Shows the fleet only for as long as it is held down. */
export function peekButton({ app }: Controls, message: Message): HTMLButtonElement {
  const node = element("button", { type: "button", class: "hold" }, "Peek");
  let pressedAt = -Infinity;

  function peek({ timeStamp }: Event): void {
    pressedAt = timeStamp;
    app.send({ type: "peek" });
  }

  function conceal({ timeStamp }: Event): void {
    const wasClick = app.view().match.peeking && timeStamp - pressedAt < CLICK_MS;
    app.signal({ type: "conceal" });
    if (wasClick) message.warn("Hold Peek down to see your fleet.");
  }

  const isPress = ({ key }: KeyboardEvent): boolean => key === " " || key === "Enter";
  node.addEventListener("pointerdown", (event) => {
    node.setPointerCapture(event.pointerId);
    peek(event);
  });
  node.addEventListener("keydown", (event) => {
    if (isPress(event)) event.preventDefault();
    if (isPress(event) && !event.repeat) peek(event);
  });
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const release of ["pointerup", "pointercancel", "keyup", "blur"])
    node.addEventListener(release, conceal);
  return node;
}
