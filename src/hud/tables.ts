import type { HighScore } from "../game";
import { capital, points } from "../text";
import { type Child, element } from "./dom";

export function table(heads: readonly string[], rows: readonly (readonly Child[])[]): HTMLElement {
  const head = element("tr", {}, ...heads.map((name) => element("th", { scope: "col" }, name)));
  const body = rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell))));
  return element("table", { class: "figures" }, element("tbody", {}, head, ...body));
}

export function highScoreTable(highScores: readonly HighScore[]): HTMLElement {
  if (highScores.length === 0) return element("p", {}, "No high scores yet. The first could be yours.");
  const rows = highScores.map(({ initials, bot, score }, i) => [
    `${i + 1}`,
    initials || "···",
    capital(bot),
    points(score),
  ]);
  return table(["Place", "Name", "Against", "Score"], rows);
}
