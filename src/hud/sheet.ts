import { isPlacing, type View } from "../game";
import { rect } from "../layout";
import { boardsText, HELP, type Query, rulesText, shipsText, shotsText } from "../text";
import { button, type Child, element, position, setText } from "./dom";
import type { Controls, Part } from "./part";

export interface Sheet extends Part {
  readonly open: (what: Query["what"]) => void;
  readonly close: () => void;
}

const TITLES: Readonly<Record<Query["what"], string>> = {
  board: "Boards",
  shots: "Shots",
  ships: "Ships afloat",
  help: "Commands",
  rules: "House rules",
};

export function commandList(): HTMLElement {
  const rows = HELP.flatMap(([typed, does]) => [element("dt", {}, typed), element("dd", {}, does)]);
  return element("dl", { class: "commands" }, ...rows);
}

function contentOf(what: Query["what"], { screen, match, settings }: View): Child {
  const prose = (text: string): Child => element("p", { class: "prose" }, text);
  if (what === "rules") return prose(rulesText(settings, screen === "match" ? match.rules : undefined));
  if (what === "ships") return prose(shipsText(match));
  if (what === "help") return commandList();
  return what === "board" ? element("pre", {}, boardsText(match)) : prose(shotsText(match));
}

/** The text panel over the game, for `draw board`, `shots`, `ships` and `help`. */
export function sheet({ app }: Controls): Sheet {
  const title = element("h2", { id: "sheet-title" });
  const body = element("div", { class: "sheet-body", "aria-live": "polite" });
  const card = element(
    "section",
    { class: "card", "aria-labelledby": "sheet-title", tabindex: 0 },
    element("div", { class: "card-head" }, title, button("Close", close)),
    body,
  );
  const node = element("div", { class: "panel sheet", hidden: "" }, card);
  let showing: Query["what"] | undefined;
  let drawn = "";

  function close(): void {
    showing = undefined;
    node.hidden = true;
    body.replaceChildren();
  }

  /** It follows the game while open, so that it never shows a stale board. */
  function render(view: View): void {
    const { id, history, result } = view.match;
    const state = `${showing} ${id} ${history.length} ${result?.kind} ${isPlacing(view.match)}`;
    if (!showing || (body.hasChildNodes() && (showing === "help" || showing === "rules" || state === drawn)))
      return;
    drawn = state;
    setText(title, TITLES[showing]);
    body.replaceChildren(contentOf(showing, view));
  }

  app.onCommand(close);
  return {
    nodes: [node],
    render,
    close,
    open(what) {
      close();
      showing = what;
      node.hidden = false;
      render(app.view());
    },
    arrange({ form, panels: { status, bar }, unit }) {
      const top = (form === "short" ? 0 : status.y + status.height) + 4 * unit;
      const bottom = bar.y - 4 * unit;
      position(node, rect(0, top, node.parentElement?.clientWidth ?? 0, bottom - top));
    },
  };
}
