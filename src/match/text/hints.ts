import { type Board, chanceAt, likeliest, other, ROWS, type Square, shotAt, squaresOn } from "../../engine";
import type { Waters } from "../../platform/board/waters";
import type { MatchView } from "../view";
import { t } from "../words";

type Heat = NonNullable<Waters["heat"]>;

export const hintIn = ({ hinting, waters, active }: MatchView): Heat | undefined =>
  hinting ? waters[other(active)].heat : undefined;

export function suggestions(match: MatchView): readonly Square[] {
  const hint = hintIn(match);
  const { clear } = match.waters[other(match.active)];
  const ranked = hint ? likeliest(hint.odds, hint.chart, match.rules) : [];
  return ranked.filter((square) => !clear.includes(square)).slice(0, match.shotsDue);
}

export function hintText(match: MatchView): string {
  const hint = hintIn(match);
  if (!hint) return t.advice.counting;
  return t.advice.hint(
    suggestions(match).map((square) => ({ square, chance: chanceAt(hint.odds, square, match.rules) })),
    hint.odds.exact,
  );
}

/** A chance in few enough characters for a square. As in a sentence, a doubt is never rounded to a certainty. */
export function chanceTag(chance: number, exact: boolean): string {
  if ((chance > 0 || !exact) && chance < 0.005) return `<${t.lessons.chance(1)}`;
  if ((chance < 1 || !exact) && chance >= 0.995) return `>${t.lessons.chance(99)}`;
  return `${exact ? "" : "~"}${t.lessons.chance(Math.round(100 * chance))}`;
}

/** A heat map as a table of percentages. */
export function heatText({ odds, chart }: Heat, board: Board): string {
  const { columns, rows, land } = board;
  const cells = squaresOn(board).map((square) => {
    if (land.includes(square)) return t.board.heat.land.padStart(6);
    const shot = shotAt(chart, square);
    const chance = chanceAt(odds, square, board);
    const figure = t.tenths(Math.min(100 * chance, chance === 1 && odds.exact ? 100 : 99.9));
    return (shot ? t.board.heat[shot.answer.kind] : figure).padStart(6);
  });
  const heads = t.columns.slice(0, columns).map((column) => column.padStart(6));
  return [
    `  ${heads.join("")}`,
    ...ROWS.slice(0, rows).map(
      (row, i) => String(row).padStart(2) + cells.slice(i * columns, (i + 1) * columns).join(""),
    ),
  ].join("\n");
}
