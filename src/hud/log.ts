import { isPlacing } from "../game";
import { announcements } from "../text";
import { element, position, setText } from "./dom";
import type { Part } from "./part";

export function log(): Part {
  const node = element("div", { class: "panel log", role: "log", "aria-label": "Battle log", tabindex: 0 });
  let game = "";
  const showLatest = (): void => node.scrollTo(0, node.scrollHeight);

  return {
    nodes: [node],
    arrange({ panels }) {
      position(node, panels.log);
      showLatest();
    },
    render({ screen, match }) {
      const wasHidden = node.hidden;
      node.hidden = screen === "title" || screen === "debrief";
      if (screen === "debrief") return;
      node.ariaLive = screen === "match" ? "polite" : "off";
      node.tabIndex = isPlacing(match) ? -1 : 0;
      if (match.id !== game) node.replaceChildren();
      game = match.id;
      const lines = announcements(match);
      const verdict = node.children[match.history.length];
      if (verdict instanceof HTMLElement) setText(verdict, lines[match.history.length] ?? "");
      const fresh = lines.slice(node.childElementCount);
      node.append(...fresh.map((line) => element("p", {}, line)));
      if (!node.hidden && (wasHidden || fresh.length > 0)) showLatest();
    },
  };
}
