import type { Rect } from "../layout";

type Attributes = Readonly<Record<string, string | number>>;
export type Child = Node | string;

/** Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

export function button(label: string, press: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", press);
  return node;
}

/** Writing the same text again would make a screen reader repeat it. */
export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setLabel(node: Element, label: string): void {
  if (node.getAttribute("aria-label") !== label) node.setAttribute("aria-label", label);
}

/** With no room on screen, an element is still there for screen readers. */
export function position(node: HTMLElement, area: Rect | undefined): void {
  node.classList.toggle("unseen", !area);
  // Variables rather than lengths, so that a stylesheet can still overrule them.
  for (const side of ["x", "y", "width", "height"] as const) {
    node.style.setProperty(`--${side}`, `${area?.[side] ?? 0}px`);
  }
}
