import type { Square } from "../../../engine";
import { gridLines, type Ink, keyLines, markKeys, soundingLines, spentLines } from "../../../match/text";
import { watersOf } from "../../../platform/board/waters";
import { seaWaters } from "../game";
import type { PatrolView } from "../model";
import { dimmedIn, matchOf, wrongPlotsIn } from "../rules";
import { t } from "../words";
import { factsIn, farEchoesIn, minesIn } from "./facts";

/** The sea's chart with its key, and then all that instruments and wrong plots have told. */
export function chartText({ run: { sea }, waters: onScreen }: PatrolView, ink?: Ink): string {
  const { charts, soundings, rules } = matchOf(sea);
  const waters =
    onScreen?.kind === "open"
      ? onScreen
      : seaWaters(watersOf(charts[0], soundings[0], rules), sea, undefined);
  const isOffDiamonds = (square: Square): boolean =>
    !waters.echoes.some(({ diamond }) => diamond.includes(square));
  const { key, fact } = t.lines;
  const marks = (
    [
      [">", key.far, farEchoesIn(sea)],
      ["@", key.mine, minesIn(sea)],
      ["~", key.dimmed, waters.kind === "open" ? [] : dimmedIn(sea).filter(isOffDiamonds)],
    ] as const
  ).filter(([, , squares]) => squares.length > 0);
  const symbols = new Map(
    marks.flatMap(([symbol, , squares]) => squares.map((each) => [each, symbol] as const)),
  );
  return [
    ...gridLines(waters, ink, symbols),
    ...keyLines([
      ...(waters.kind === "open" ? [...new Set(rules.fleet)].map(t.board.shipKey) : []),
      ...markKeys({ ...rules, miss: "echo" }),
      ...marks.map(([, meaning]) => meaning),
    ]),
    ...spentLines(waters),
    ...[...factsIn(sea)].map(([square, facts]) => fact.at(square, facts.join(", "))),
    ...soundingLines(waters),
    ...wrongPlotsIn(sea).map(fact.wrongPlot),
  ].join("\n");
}
