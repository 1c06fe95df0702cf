import type { App } from "../../game";
import { button, element } from "../dom";
import type { Part } from "../part";

/** Asks before a game is abandoned. It is not modal, so that the answer can be typed. */
export function question(app: App): Part {
  const keep = button("Keep it", () => app.send({ type: "no" }), { class: "primary" });
  const card = element(
    "div",
    { class: "card", role: "alertdialog", "aria-labelledby": "question", "aria-describedby": "question-why" },
    element("h2", { id: "question" }, "Abandon your game?"),
    element(
      "p",
      { id: "question-why" },
      'A new game replaces the one in progress. You can also type "yes" or "no".',
    ),
    element(
      "div",
      { class: "buttons" },
      keep,
      button("Abandon it", () => app.send({ type: "yes" })),
    ),
  );
  const node = element("div", { class: "question", hidden: "" }, card);

  return {
    nodes: [node],
    render({ asked }) {
      const isNew = node.hidden && asked;
      node.hidden = !asked;
      if (isNew) keep.focus();
    },
  };
}
