import { button, type Child, element } from "../dom";

export interface Dialog {
  readonly node: HTMLDialogElement;
  readonly open: () => void;
  readonly close: () => void;
}

/** `refresh` brings the content up to date each time it opens. */
export function dialog(title: string, content: readonly Child[], refresh?: () => void): Dialog {
  const close = (): void => node.close();
  const head = element("div", { class: "card-head" }, element("h2", {}, title), button("Close", close));
  const node = element(
    "dialog",
    { "aria-label": title },
    element("div", { class: "card" }, head, ...content),
  );
  // The card fills the dialog, so only a click on the backdrop lands on the dialog itself.
  node.addEventListener("click", ({ target }) => target === node && close());
  return {
    node,
    close,
    open() {
      refresh?.();
      node.showModal();
    },
  };
}
