import { type App, BOT_NAMES, type PastGame } from "../../game";
import { capital, nameOf, resultHeadline } from "../../text";
import { button, element } from "../dom";
import { highScoreTable, table } from "../tables";
import { type Dialog, dialog } from "./dialog";

export function recordsDialog(app: App): Dialog {
  const body = element("div", { class: "menu" });

  function pastGame(game: PastGame): HTMLElement {
    const date = new Date(game.at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
    const label = `${date} · ${nameOf(game, 0)} v ${nameOf(game, 1)} · ${resultHeadline(game, game.result)}${game.hinted ? " With hints." : ""}`;
    return button(
      label,
      () => {
        records.close();
        app.send({ type: "review", replay: game.replay });
      },
      { class: "past" },
    );
  }

  function askToErase(): void {
    const keep = button("Keep them", show, { class: "primary" });
    const erase = button("Erase them", () => {
      app.send({ type: "eraseRecords" });
      show();
    });
    body.replaceChildren(
      element("p", {}, "Erase every high score, result and past game? This can't be undone."),
      element("div", { class: "buttons" }, keep, erase),
    );
    keep.focus();
  }

  function show(): void {
    const { highScores, standings, recent } = app.view().records;
    const rows = BOT_NAMES.map((bot) => {
      const { wins = 0, losses = 0, draws = 0, fewest = "–" } = standings[bot] ?? {};
      return [capital(bot), ...[wins, losses, draws, fewest].map(String)];
    });
    body.replaceChildren(
      element("h3", {}, "High scores"),
      highScoreTable(highScores),
      element("h3", {}, "Results"),
      table(["Against", "Won", "Lost", "Drawn", "Fewest shots"], rows),
      ...(recent.length > 0
        ? [element("h3", {}, "Last games"), ...recent.map(pastGame), button("Erase records", askToErase)]
        : []),
    );
    if (records.node.open) records.node.querySelector("button")?.focus();
  }

  const records = dialog("Records", [body], show);
  return records;
}
