import { isHit, type Square } from "../../../engine";
import { cellName } from "../../../match/text";
import type { Cell, Waters } from "../../../platform/board/waters";
import { type Count, chartOf, dimmedIn, foundIn, type Heard, MINE, type Sea } from "../rules";
import { t } from "../words";

/** What traits and instruments add to an echo's number. */
export function echoFacts({ isFar, distance, bearings, ship, onDiamond, unheard }: Heard): readonly string[] {
  const { fact } = t.lines;
  return [
    isFar ? fact.far(distance - 1) : [],
    bearings.map((bearing) => fact.bearing[bearing]),
    ship === MINE ? fact.heardMine : ship ? fact.heard(ship) : [],
    onDiamond === undefined ? [] : fact.onDiamond(onDiamond),
    unheard ? fact.unheard(unheard) : [],
  ].flat();
}

export const minesIn = (sea: Sea): readonly Square[] =>
  foundIn(sea).flatMap(({ ship, from }) => (ship === MINE ? from : []));

/** What instruments and traits have told at each square. A count leaves out what has been hit since. */
export function factsIn(sea: Sea): ReadonlyMap<Square, readonly string[]> {
  const struck = [...chartOf(sea).flatMap((shot) => (isHit(shot) ? shot.square : [])), ...minesIn(sea)];
  const left = ({ of, count, squares }: Count): string =>
    t.lines.fact[of](count - squares.filter((square) => struck.includes(square)).length);
  const facts = new Map<Square, readonly string[]>();
  const add = (square: Square, more: readonly string[]): void => {
    if (more.length > 0) facts.set(square, [...(facts.get(square) ?? []), ...more]);
  };
  for (const { heard, counts } of sea.log) {
    if (heard) add(heard.square, echoFacts(heard));
    for (const count of counts) add(count.square, [left(count)]);
  }
  return facts;
}

export const farEchoesIn = ({ log }: Sea): readonly Square[] =>
  log.flatMap(({ heard }) => (heard?.isFar ? heard.square : []));

/** Gives the names that a screen reader reads for the squares of this sea. */
export function cellNamer(sea: Sea, waters: Waters): (cell: Cell) => string {
  const [facts, mines, dimmed, far] = [factsIn(sea), minesIn(sea), dimmedIn(sea), farEchoesIn(sea)];
  const numbered = { ...waters, echoes: waters.echoes.filter(({ square }) => !far.includes(square)) };
  return (cell) =>
    [
      cell.state === "clear" && numbered.echoes.length === 0
        ? t.echo.cell.clear(cell.square)
        : cellName(cell, numbered),
      mines.includes(cell.square) ? t.lines.fact.mine : [],
      dimmed.includes(cell.square) ? t.lines.fact.dimmed : [],
      facts.get(cell.square) ?? [],
    ]
      .flat()
      .join(", ");
}
