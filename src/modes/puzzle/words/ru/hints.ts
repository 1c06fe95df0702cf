import type { Square } from "../../../../engine";
import { shortened } from "../../../../platform/words/lists";
import { allOf, deckCount, shipCount, sq } from "../../../../platform/words/ru/grammar";
import type * as english from "../en/hints";
import { decksGenitive, inLine } from "./puzzle";

type Squares = readonly Square[];

const ENDS = { left: "левый", right: "правый", top: "верхний", bottom: "нижний" };

const named = (squares: Squares): string => allOf(shortened(squares.map(sq), (count) => `ещё ${count}`));
const areWater = (squares: Squares): string => `${named(squares)} — вода`;
const areShip = (squares: Squares): string =>
  `${named(squares)} — ${squares.length === 1 ? "палуба" : "палубы"}`;
const outcome = (ship: Squares, water: Squares): string =>
  [ship.length > 0 && areShip(ship), water.length > 0 && areWater(water)].filter(Boolean).join(", а ");
const surrounded = (ship: Squares, water: Squares): string =>
  ship.length > 0 ? `${areShip(ship)}, а вокруг вода` : areWater(water);

export const puzzleHints: typeof english.puzzleHints = {
  wrongShip: (at) => `На ${sq(at)} отмечен корабль, но там вода.`,
  wrongWater: (at) => `На ${sq(at)} отмечена вода, но там корабль.`,
  revealed: (at) => `Простых шагов не осталось, но перебор даёт решение с палубой на ${sq(at)}.`,
  single: (at) => `${sq(at)} — целый корабль, а корабли не соприкасаются: вокруг него вода.`,
  end: (at, end, next) =>
    `${sq(at)} — ${ENDS[end]} конец корабля. ${next ? `Значит, он продолжается на ${sq(next)}, а в остальных клетках вокруг ${sq(at)} вода` : "Корабли не соприкасаются, поэтому в свободных клетках вокруг вода"}.`,
  middle: (at, lies, ship, water) =>
    `${sq(at)} — середина корабля, и стоять он может только ${lies === "row" ? "горизонтально" : "вертикально"}. Значит, ${outcome(ship, water)}.`,
  lineEmpty: (line) => `${inLine(line)} ноль палуб, значит, там одна вода.`,
  lineFull: (line, count) => `${inLine(line)} уже есть ${deckCount(count)}, значит, остальное — вода.`,
  lineNeedsRest: (line, ship) =>
    `${inLine(line)} не хватает ${decksGenitive(ship.length)}, и свободных клеток ровно столько. Значит, ${areShip(ship)}.`,
  corners: (at, water) =>
    `Корабли прямые и не соприкасаются, поэтому по углам от ${sq(at)} пусто: ${areWater(water)}.`,
  onlySinglesLeft: (at, water) =>
    `Остались только однопалубные, и ${sq(at)} — один из них. Значит, ${areWater(water)}.`,
  longestShip: (at, length, water) =>
    `У корабля на ${sq(at)} уже ${deckCount(length)}, а длиннее не осталось. Значит, ${areWater(water)}.`,
  tooLong: (longest, water) =>
    `${areWater(water)}: иначе вышел бы корабль длиннее ${decksGenitive(longest)}, а таких не осталось.`,
  onlyPlace: (length, ship, water) =>
    `Для ${length}-палубного осталось одно место. Значит, ${surrounded(ship, water)}.`,
  onlyPlaces: (length, ships, ship, water) =>
    `Осталось найти ${shipCount(ships)} длиной ${length}, и мест для них ровно столько. Значит, ${surrounded(ship, water)}.`,
  mustGrow: (at, ship) =>
    `Какой бы из оставшихся кораблей ни стоял на ${sq(at)}, он займёт и ${named(ship)}.`,
  noShipFits: (water) => `${areWater(water)}: туда не встанет ни один из оставшихся кораблей.`,
  everyPlaceCovers: (length, ship) =>
    `${areShip(ship)}: как ни поставь ${length}-палубный, он пройдёт здесь.`,
  everyPlaceTouches: (length, water) =>
    `${areWater(water)}: как ни поставь ${length}-палубный, он окажется вплотную.`,
  needsRoom: (length, ship) =>
    `В любом другом месте вода вокруг ${length}-палубного не даст набрать число соседнего ряда. Значит, ${areShip(ship)}.`,
  starvesLine: (line, count, water) =>
    `${areWater(water)}. ${inLine(line)} иначе не хватит места для ${decksGenitive(count)}: по углам корабля всегда вода.`,
};
