import { element } from "./dom";
import type { Controls } from "./part";

/** Shows the fleet only for as long as it is held down. */
export function peekButton({ app }: Controls): HTMLButtonElement {
  const node = element("button", { type: "button", class: "hold" }, "Peek");
  const peek = (): void => app.send({ type: "peek" });
  const conceal = (): void => app.signal({ type: "conceal" });
  const isPress = ({ key }: KeyboardEvent): boolean => key === " " || key === "Enter";
  node.addEventListener("pointerdown", (event) => {
    node.setPointerCapture(event.pointerId);
    peek();
  });
  node.addEventListener("keydown", (event) => {
    if (isPress(event)) event.preventDefault();
    if (isPress(event) && !event.repeat) peek();
  });
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const release of ["pointerup", "pointercancel", "keyup", "blur"])
    node.addEventListener(release, conceal);
  return node;
}
