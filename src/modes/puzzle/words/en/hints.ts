import { COLUMNS, type Square } from "../../../../engine";
import { allOf, plural, spelt } from "../../../../platform/words/en/grammar";
import { shortened } from "../../../../platform/words/lists";
import type { Line } from "../../rules";

type Squares = readonly Square[];

const lineName = ({ kind, index }: Line): string =>
  kind === "row" ? `row ${index + 1}` : `column ${COLUMNS[index]}`;
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const sized = (length: number): string => `${spelt(length)}-square`;
const shipSquares = (count: number): string => `${spelt(count)} ship ${plural(count, "square", "squares")}`;

const named = (squares: Squares): string => allOf(shortened(squares, (count) => `${count} more squares`));
const areWater = (squares: Squares): string =>
  `${named(squares)} ${plural(squares.length, "is", "are")} water`;
const areShip = (squares: Squares): string =>
  `${named(squares)} ${plural(squares.length, "is a ship square", "are ship squares")}`;
const outcome = (ship: Squares, water: Squares): string =>
  [ship.length > 0 && areShip(ship), water.length > 0 && areWater(water)].filter(Boolean).join(", and ");

/** One sentence for each kind of deduction: the reason, then what follows from it. */
export const puzzleHints = {
  wrongShip: (at: Square): string => `${at} is marked as a ship square, but it is water.`,
  wrongWater: (at: Square): string => `${at} is marked as water, but a ship lies there.`,
  revealed: (at: Square): string =>
    `No simple step is left, but trying the ships out gives a solution with one on ${at}.`,
  single: (at: Square): string =>
    `${at} is a whole ship, and ships never touch, so every square around it is water.`,
  end: (at: Square, end: "left" | "right" | "top" | "bottom", next: Square | undefined): string =>
    next
      ? `${at} is the ${end} end of a ship, so the ship carries on into ${next}, and the other squares around ${at} are water.`
      : `${at} is the ${end} end of a ship, and ships never touch, so the open squares around it are water.`,
  middle: (at: Square, lies: Line["kind"], ship: Squares, water: Squares): string =>
    `${at} is the middle of a ship that can only lie ${lies === "row" ? "across" : "up and down"}, so ${outcome(ship, water)}.`,
  lineEmpty: (line: Line): string => `${capital(lineName(line))} has a count of 0, so all of it is water.`,
  lineFull: (line: Line, count: number): string =>
    `${capital(lineName(line))} already has its ${shipSquares(count)}, so the rest of it is water.`,
  lineNeedsRest: (line: Line, ship: Squares): string =>
    `${capital(lineName(line))} still needs ${shipSquares(ship.length)} and has only ${spelt(ship.length)} open, so ${areShip(ship)}.`,
  corners: (at: Square, water: Squares): string =>
    `Ships are straight and never touch, so nothing lies at a corner of ${at}: ${areWater(water)}.`,
  onlySinglesLeft: (at: Square, water: Squares): string =>
    `Only one-square ships are left to find, so ${at} is one of them, and ${areWater(water)}.`,
  longestShip: (at: Square, length: number, water: Squares): string =>
    `The ship at ${at} has ${spelt(length)} squares, and none that is left to find is longer, so ${areWater(water)}.`,
  tooLong: (longest: number, water: Squares): string =>
    `Filling ${plural(water.length, named(water), `any of ${named(water)}`)} would make a ship of more than ${spelt(longest)} squares, longer than any left to find, so ${plural(water.length, "it is", "they are")} water.`,
  onlyPlace: (length: number, ship: Squares, water: Squares): string =>
    `There is only one place left for a ${sized(length)} ship, so ${ship.length > 0 ? `${areShip(ship)}, and the ship has water all round` : areWater(water)}.`,
  onlyPlaces: (length: number, ships: number, ship: Squares, water: Squares): string =>
    `${capital(spelt(ships))} ${sized(length)} ships are left to find, with only ${spelt(ships)} places for them, so ${ship.length > 0 ? `${areShip(ship)}, and each ship has water all round` : areWater(water)}.`,
  mustGrow: (at: Square, ship: Squares): string =>
    `Whichever of the remaining ships lies on ${at}, it has to reach ${named(ship)} as well.`,
  noShipFits: (water: Squares): string =>
    `None of the ships left to find fits over ${plural(water.length, named(water), `any of ${named(water)}`)}, so ${plural(water.length, "it is", "they are")} water.`,
  everyPlaceCovers: (length: number, ship: Squares): string =>
    `Every place left for a ${sized(length)} ship takes in ${named(ship)}, so ${plural(ship.length, "it is a ship square", "they are ship squares")}.`,
  everyPlaceTouches: (length: number, water: Squares): string =>
    `Every place left for a ${sized(length)} ship touches ${named(water)}, so ${plural(water.length, "it is", "they are")} water.`,
  needsRoom: (length: number, ship: Squares): string =>
    `Anywhere else, the water beside a ${sized(length)} ship would leave the next row or column short of its count, so ${areShip(ship)}.`,
  starvesLine: (line: Line, count: number, water: Squares): string =>
    `A ship on ${plural(water.length, named(water), `any of ${named(water)}`)} would need water at its corners, leaving ${lineName(line)} too little room for its ${shipSquares(count)}, so ${plural(water.length, "it is", "they are")} water.`,
};
