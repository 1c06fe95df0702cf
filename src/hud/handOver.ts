import { other } from "../engine";
import { nameOf } from "../text";
import { button, element, setText } from "./dom";
import type { Controls, Part } from "./part";

/** The screen between two people's placements. */
export function handOver({ app }: Controls): Part {
  const [heading, advice] = [element("h2"), element("p")];
  const next = button("Continue", () => app.send({ type: "continue" }), { class: "primary" });
  const node = element(
    "div",
    { class: "hand-over", hidden: "" },
    element("div", { class: "scope" }),
    heading,
    advice,
    next,
  );

  return {
    nodes: [node],
    render({ match }) {
      const wasHidden = node.hidden;
      node.hidden = match.phase !== "handOver";
      if (node.hidden) return;
      const name = nameOf(match, match.active);
      setText(heading, `${name}, take the helm`);
      setText(advice, `${nameOf(match, other(match.active))}, look away while ${name} hides a fleet.`);
      if (wasHidden && !(document.activeElement instanceof HTMLInputElement)) next.focus();
    },
  };
}
