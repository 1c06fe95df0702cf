import type { Square } from "../../../../engine";
import { allOf, counted, oneOf, plural, spelt } from "../../../../platform/words/es/grammar";
import { shortened } from "../../../../platform/words/lists";
import type { puzzleHints as english } from "../en/hints";
import { lineName, PIECES, shipSquares } from "./puzzle";

type Squares = readonly Square[];

const sized = (length: number): string => `de ${counted(length, "casilla")}`;

const named = (squares: Squares, list = allOf): string =>
  list(shortened(squares, (count) => `otras ${count} casillas`));
const are = ({ length }: Squares): string => plural(length, "es", "son");
const areWater = (squares: Squares): string => `${named(squares)} ${are(squares)} agua`;
const areShip = (squares: Squares): string => `${named(squares)} ${are(squares)} barco`;
const outcome = (ship: Squares, water: Squares): string =>
  [ship.length > 0 && areShip(ship), water.length > 0 && areWater(water)].filter(Boolean).join("; ");

export const puzzleHints: typeof english = {
  wrongShip: (at) => `${at} está marcada como barco, pero es agua.`,
  wrongWater: (at) => `${at} está marcada como agua, pero ahí hay un barco.`,
  revealed: (at) => `No queda ningún paso sencillo, pero probando sale una solución con barco en ${at}.`,
  single: (at) => `${at} es un barco entero y los barcos no se tocan, así que todo lo que lo rodea es agua.`,
  end: (at, end, next) =>
    next
      ? `${at} es ${PIECES[end]}, así que el barco sigue por ${next} y lo demás que rodea ${at} es agua.`
      : `${at} es ${PIECES[end]} y los barcos no se tocan, así que las casillas libres que lo rodean son agua.`,
  middle: (at, lies, ship, water) =>
    `${at} es parte central de un barco que solo cabe en ${lies === "row" ? "horizontal" : "vertical"}, así que ${outcome(ship, water)}.`,
  lineEmpty: (line) => `La ${lineName(line)} tiene un 0, así que es toda agua.`,
  lineFull: (line, count) =>
    `La ${lineName(line)} ya tiene ${plural(count, "su casilla", `sus ${spelt(count)} casillas`)} de barco, así que el resto es agua.`,
  lineNeedsRest: (line, ship) =>
    `La ${lineName(line)} aún necesita ${shipSquares(ship.length)} y solo tiene ${counted(ship.length, "libre")}, así que ${areShip(ship)}.`,
  corners: (at, water) =>
    `Los barcos son rectos y no se tocan, así que no hay nada en diagonal con ${at}: ${areWater(water)}.`,
  onlySinglesLeft: (at, water) =>
    `Solo faltan barcos de una casilla, así que ${at} es uno de ellos: ${areWater(water)}.`,
  longestShip: (at, length, water) =>
    `El barco de ${at} mide ${counted(length, "casilla")} y no falta ninguno más largo, así que ${areWater(water)}.`,
  tooLong: (longest, water) =>
    `Ocupar ${named(water, oneOf)} daría un barco de más ${sized(longest)}, mayor que los que faltan, así que ${are(water)} agua.`,
  onlyPlace: (length, ship, water) =>
    `Solo queda un sitio para un barco ${sized(length)}, así que ${ship.length > 0 ? `${areShip(ship)}, con agua alrededor` : areWater(water)}.`,
  onlyPlaces: (length, ships, ship, water) =>
    `Faltan ${spelt(ships)} barcos ${sized(length)} y solo hay ${spelt(ships)} sitios para ellos, así que ${ship.length > 0 ? `${areShip(ship)}, con agua alrededor de cada uno` : areWater(water)}.`,
  mustGrow: (at, ship) => `Sea cual sea el barco que ocupa ${at}, tiene que llegar también a ${named(ship)}.`,
  noShipFits: (water) =>
    `Ninguno de los barcos que faltan cabe en ${named(water, oneOf)}, así que ${are(water)} agua.`,
  everyPlaceCovers: (length, ship) =>
    `Todos los sitios que quedan para un barco ${sized(length)} pasan por ${named(ship)}, así que ${are(ship)} barco.`,
  everyPlaceTouches: (length, water) =>
    `Todos los sitios que quedan para un barco ${sized(length)} tocan ${named(water)}, así que ${are(water)} agua.`,
  needsRoom: (length, ship) =>
    `En otro sitio, el agua junto a un barco ${sized(length)} impediría a la fila o columna vecina llegar a su número, así que ${areShip(ship)}.`,
  starvesLine: (line, count, water) =>
    `Un barco en ${named(water, oneOf)} exigiría agua en sus diagonales y dejaría la ${lineName(line)} sin sitio para ${shipSquares(count)}, así que ${are(water)} agua.`,
};
