import type { App } from "../game";
import { noticeText } from "../text";
import { button, element, setText } from "./dom";
import type { Part } from "./part";

/** Shows notices over the header, one at a time, until each is dismissed. */
export function toast(app: App): Part {
  const text = element("p");
  const card = element(
    "div",
    { class: "toast", hidden: "" },
    text,
    button("OK", () => app.signal({ type: "dismiss" })),
  );
  return {
    nodes: [element("div", { "aria-live": "assertive" }, card)],
    render({ notice }) {
      card.hidden = !notice;
      setText(text, notice ? noticeText(notice) : "");
    },
  };
}
