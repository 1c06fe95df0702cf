import { COLUMNS, chanceAt, likeliest, other, ROWS, SIZE, SQUARES, type Square, shotAt } from "../engine";
import type { MatchView, Waters } from "../game";
import { t } from "./catalogue";

type Heat = NonNullable<Waters["heat"]>;

export const hintIn = ({ hinting, waters, active }: MatchView): Heat | undefined =>
  hinting ? waters[other(active)].heat : undefined;

export function suggestions(match: MatchView): readonly Square[] {
  const hint = hintIn(match);
  return hint ? likeliest(hint.odds, hint.chart).slice(0, match.shotsDue) : [];
}

export function hintText(match: MatchView): string {
  const hint = hintIn(match);
  if (!hint) return t.advice.counting;
  return t.advice.hint(suggestions(match).map((square) => ({ square, chance: chanceAt(hint.odds, square) })));
}

/** A heat map as a table of percentages. */
export function heatText({ odds, chart }: Heat): string {
  const cells = SQUARES.map((square) => {
    const shot = shotAt(chart, square);
    return (shot ? t.board.heat[shot.answer.kind] : (100 * chanceAt(odds, square)).toFixed(1)).padStart(6);
  });
  return [
    `  ${COLUMNS.map((column) => column.padStart(6)).join("")}`,
    ...ROWS.map((row, i) => String(row).padStart(2) + cells.slice(i * SIZE, (i + 1) * SIZE).join("")),
  ].join("\n");
}
