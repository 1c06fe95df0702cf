import {
  accept,
  type Berth,
  columnOf,
  type Direction,
  indexOf,
  LENGTHS,
  refuse,
  rowOf,
  SHIPS,
  type Ship,
  type Square,
  type Step,
  stepFrom,
} from "../engine";
import { capital, listed } from "./names";
import { readSquares } from "./readSquares";
import { isSlipFor, type Reading } from "./words";

const HEADINGS: readonly (readonly [Direction, Step, readonly string[]])[] = [
  ["across", [1, 0], ["across", "horizontal", "horizontally", "horiz", "h", "a", "right", "r", "east"]],
  ["down", [0, 1], ["down", "downward", "downwards", "vertical", "vertically", "vert", "v", "d", "south"]],
  ["across", [-1, 0], ["left", "west"]],
  ["down", [0, -1], ["up", "north"]],
];

/** Any start of a name will do, from three letters on: "sub", "dest". */
export function shipNamed(word: string | undefined): Ship | undefined {
  return SHIPS.find((ship) => word !== undefined && word.length >= 3 && ship.startsWith(word));
}

export function readShip(word: string | undefined): Reading<Ship> {
  const ship = shipNamed(word);
  if (ship) return accept(ship);
  const meant = SHIPS.find((name) => isSlipFor(name, word ?? ""));
  return refuse(
    meant
      ? `There is no "${word}". Did you mean "${meant}"?`
      : `Name the ship: ${listed(SHIPS.map(capital), "or")}.`,
  );
}

function between(ship: Ship, a: Square, b: Square): Reading<Berth> {
  const [columns, rows] = [Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b))];
  if (columns > 0 && rows > 0) return refuse("Ships lie across or down, never on a diagonal.");
  const span = columns + rows + 1;
  if (span !== LENGTHS[ship]) {
    return refuse(`The ${capital(ship)} is ${LENGTHS[ship]} squares long, and ${a} to ${b} is ${span}.`);
  }
  return accept({ from: indexOf(a) < indexOf(b) ? a : b, direction: rows > 0 ? "down" : "across" });
}

/** Reads "A1 across", "across A1" or "B2 D2". */
export function readBerth(ship: Ship, words: readonly string[]): Reading<Berth> {
  // "a" and "d" are columns too, so a one-letter direction must come last, after whole squares.
  const at = (words[0]?.length ?? 0) > 2 ? 0 : words.length - 1;
  const heading = words.length % 2 === 1 && HEADINGS.find(([, , names]) => names.includes(words[at] ?? ""));
  if (!heading && words.length === 3)
    return refuse(`Say which way the ${capital(ship)} lies: across or down.`);

  const squares = readSquares(heading ? words.toSpliced(at, 1) : words);
  if (!squares.ok) return squares;
  const [start, end, ...extra] = squares.value;
  if (extra.length > 0 || (end && heading))
    return refuse("Give a square and a direction, or the ship's two ends.");
  if (end) return between(ship, start, end);
  if (!heading) return refuse(`The direction is missing: try "place ${ship} ${start} across", or "down".`);

  const [direction, step] = heading;
  const from = step.includes(-1) ? stepFrom(start, step, LENGTHS[ship] - 1) : start;
  return from
    ? accept({ from, direction })
    : refuse(`The ${capital(ship)} can't go there: it would leave the grid.`);
}
