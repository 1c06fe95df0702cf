import type { Square } from "../../../../engine";
import { allOf, lineName, plural, shipSquares } from "../../../../platform/words/de/grammar";
import { shortened } from "../../../../platform/words/lists";
import type * as en from "../en/hints";

type Squares = readonly Square[];

const ENDS = { left: "linke", right: "rechte", top: "obere", bottom: "untere" };

const named = (squares: Squares): string => allOf(shortened(squares, (count) => `${count} weitere`));
const areWater = (squares: Squares): string =>
  `${named(squares)} ${plural(squares.length, "ist", "sind")} Wasser`;
const areShip = (squares: Squares): string =>
  `${named(squares)} ${plural(squares.length, "ist ein Schiffsfeld", "sind Schiffsfelder")}`;
const placed = (ship: Squares, water: Squares): string =>
  ship.length > 0 ? `${areShip(ship)}, und ringsum ist Wasser` : areWater(water);

export const puzzleHints: typeof en.puzzleHints = {
  wrongShip: (at) => `${at} ist als Schiff markiert, ist aber Wasser.`,
  wrongWater: (at) => `${at} ist als Wasser markiert, aber dort liegt ein Schiff.`,
  revealed: (at) =>
    `Es gibt keinen einfachen Schritt mehr, aber Probieren ergibt eine Lösung mit einem Schiff auf ${at}.`,
  single: (at) => `${at} ist ein ganzes Schiff, und Schiffe berühren sich nie: Ringsum ist Wasser.`,
  end: (at, end, next) =>
    `${at} ist das ${ENDS[end]} Ende eines Schiffs${next ? `: Es geht auf ${next} weiter, und die übrigen Felder um ${at}` : ", und Schiffe berühren sich nie: Die offenen Felder ringsum"} sind Wasser.`,
  middle: (at, lies, ship, water) =>
    `${at} ist die Mitte eines Schiffs, das nur ${lies === "row" ? "waagerecht" : "senkrecht"} liegen kann: ${[ship.length > 0 && areShip(ship), water.length > 0 && areWater(water)].filter(Boolean).join(", ")}.`,
  lineEmpty: (line) => `${lineName(line)} hat die Zahl 0, also ist dort alles Wasser.`,
  lineFull: (line, count) => `${lineName(line)} hat schon ${shipSquares(count)}, also ist der Rest Wasser.`,
  lineNeedsRest: (line, ship) =>
    `${lineName(line)} braucht noch ${shipSquares(ship.length)}, und mehr ist nicht offen: ${areShip(ship)}.`,
  corners: (at, water) =>
    `Schiffe sind gerade und berühren sich nie, also liegt nichts schräg neben ${at}: ${areWater(water)}.`,
  onlySinglesLeft: (at, water) =>
    `Es fehlen nur noch Schiffe der Länge 1, also ist ${at} eins davon: ${areWater(water)}.`,
  longestShip: (at, length, water) =>
    `Das Schiff auf ${at} hat ${length} Felder, und kein gesuchtes ist länger: ${areWater(water)}.`,
  tooLong: (longest, water) =>
    `${areWater(water)}, sonst entstünde ein Schiff über Länge ${longest}, länger als jedes gesuchte.`,
  onlyPlace: (length, ship, water) =>
    `Für ein Schiff der Länge ${length} bleibt nur ein Platz: ${placed(ship, water)}.`,
  onlyPlaces: (length, ships, ship, water) =>
    `Für ${ships} Schiffe der Länge ${length} bleiben nur ${ships} Plätze: ${placed(ship, water)}.`,
  mustGrow: (at, ship) =>
    `Welches Schiff auch auf ${at} liegt: ${named(ship)} ${plural(ship.length, "gehört", "gehören")} dazu.`,
  noShipFits: (water) => `${areWater(water)}, denn dorthin passt keins der gesuchten Schiffe.`,
  everyPlaceCovers: (length, ship) =>
    `${areShip(ship)}, denn jeder mögliche Platz für ein Schiff der Länge ${length} führt darüber.`,
  everyPlaceTouches: (length, water) =>
    `${areWater(water)}, denn jeder mögliche Platz für ein Schiff der Länge ${length} grenzt daran.`,
  needsRoom: (length, ship) =>
    `Überall sonst nähme das Wasser neben einem Schiff der Länge ${length} der Nachbarreihe zu viel Platz: ${areShip(ship)}.`,
  starvesLine: (line, count, water) =>
    `${areWater(water)}: Ein Schiff dort bräuchte Wasser an den Ecken, und ${lineName(line)} hätte keinen Platz mehr für ${shipSquares(count)}.`,
};
