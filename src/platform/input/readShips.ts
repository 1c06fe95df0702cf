import {
  accept,
  columnOf,
  type Direction,
  LENGTHS,
  type Placement,
  refuse,
  rowOf,
  SHIPS,
  type Ship,
  type Square,
  type Step,
  stepFrom,
} from "../../engine";
import { isDigits, numberOf, readSquare, readSquares } from "./readSquares";
import type { Reading } from "./refusal";
import type { Context, Heading } from "./vocabulary";
import { type Found, find, fold, foldedListOf, nearestTo, type Words } from "./words";

const HEADINGS: Readonly<Record<Heading, readonly [Direction, Step]>> = {
  right: ["across", [1, 0]],
  down: ["down", [0, 1]],
  left: ["across", [-1, 0]],
  up: ["down", [0, -1]],
};

/** Any start of a ship's usual name will do, from three letters on: "sub", "dest". */
export function findShip(words: Words, { ships }: Context): Found<Ship> | undefined {
  const [word = "", ...rest] = words;
  const ship = SHIPS.find((each) => word.length >= 3 && foldedListOf(ships[each])[0]?.startsWith(fold(word)));
  return find(ships, words) ?? (ship && { meaning: ship, rest });
}

/** The length that the words start with, if they name a ship by it: "size 3". */
export function findSize(words: Words, { sizes }: Context): Found<number> | undefined {
  const found = find(sizes, words);
  return found && { meaning: Number(found.meaning), rest: found.rest };
}

/** The fleet's kinds of ship with this length. If it has none, the usual one, which the rules then refuse. */
export function shipsOfLength(length: number, { variant }: Context): readonly Ship[] {
  const ships = SHIPS.filter((ship) => LENGTHS[ship] === length);
  const inFleet = ships.filter((ship) => variant.fleet.includes(ship));
  return inFleet.length > 0 ? inFleet : ships.slice(0, 1);
}

/** Reads the ship that the words start with, and checks its length if that follows: "Carrier (5)". */
export function readShip(words: Words, context: Context): Reading<Found<Ship>> {
  const found = findShip(words, context);
  if (!found) {
    const [word = ""] = words;
    const meant = nearestTo(word, context.ships);
    return refuse(meant ? { reason: "misspeltWord", word, meant } : { reason: "shipMissing" });
  }
  const { meaning: ship, rest } = found;
  if (!isDigits(rest[0]) || readSquare(rest, context).ok || findSize(rest, context)) return accept(found);
  const length = Number(rest[0]);
  return length === LENGTHS[ship]
    ? accept({ meaning: ship, rest: rest.slice(1) })
    : refuse({ reason: "wrongLength", ship, length });
}

/** How many squares the longer side of the box round these has. */
const spanOf = (squares: readonly Square[]): number =>
  Math.max(
    ...[rowOf, columnOf].map((lineOf) => Math.max(...squares.map(lineOf)) - Math.min(...squares.map(lineOf))),
  ) + 1;

/** From a ship's two ends, or all of its squares. */
function placementOver(ship: Ship, squares: readonly [Square, ...Square[]]): Reading<Placement> {
  const [from = squares[0], ...others] = [...squares].sort(
    (a, b) => rowOf(a) - rowOf(b) || columnOf(a) - columnOf(b),
  );
  const to = others.at(-1) ?? from;
  const isAcross = others.every((square) => rowOf(square) === rowOf(from));
  const isDown = others.every((square) => columnOf(square) === columnOf(from));
  const span = columnOf(to) - columnOf(from) + rowOf(to) - rowOf(from) + 1;
  const isUnbroken = span === squares.length && span === new Set(squares).size;
  if (!isAcross && !isDown) return refuse({ reason: squares.length > 2 ? "notALine" : "diagonal" });
  if (squares.length > 2 && !isUnbroken) return refuse({ reason: "notALine" });
  return span === LENGTHS[ship]
    ? accept({ from, direction: isAcross ? "across" : "down" })
    : refuse({ reason: "wrongSpan", ship, from, to, span });
}

function placementFrom(ship: Ship, start: Square, heading: Heading): Reading<Placement> {
  const [direction, step] = HEADINGS[heading];
  const from = step.includes(-1) ? stepFrom(start, step, LENGTHS[ship] - 1) : start;
  return from ? accept({ from, direction }) : refuse({ reason: "offGrid", ship });
}

/** Reads a ship, by its name, its size or its squares alone, and where it is to lie. */
export function readPlacedShip(
  words: Words,
  context: Context,
): Reading<{ ship: Ship; placement: Placement }> {
  const squares = readSquares(words, context);
  const number = numberOf(words[0], context);
  const size = squares.ok
    ? { meaning: spanOf(squares.value), rest: words }
    : (findSize(words, context) ?? (number ? { meaning: number, rest: words.slice(1) } : undefined));
  const named = readShip(size?.rest ?? words, context);
  const [only, another] = size ? shipsOfLength(size.meaning, context) : [];
  const docked = context.docked?.find((each) => LENGTHS[each] === size?.meaning);
  const ship = named.ok ? named.value.meaning : (docked ?? (another ? undefined : only));
  if (!ship) return named.ok ? refuse({ reason: "shipMissing" }) : named;
  // One square alone is a whole ship only in a fleet that has such ships.
  if (squares.ok && ship === "gunboat" && !context.variant.fleet.includes(ship))
    return refuse({ reason: "shipMissing" });
  const rest = named.ok ? named.value.rest : (size?.rest ?? []);
  // A size may follow the name, unless it is half of a square.
  const sizeAfter = readSquare(rest, context).ok ? undefined : findSize(rest, context);
  const length = (size ?? sizeAfter)?.meaning ?? LENGTHS[ship];
  if (length !== LENGTHS[ship]) return refuse({ reason: "wrongLength", ship, length });
  const placement = readPlacement(ship, size ? rest : (sizeAfter?.rest ?? rest), context);
  return placement.ok ? accept({ ship, placement: placement.value }) : placement;
}

/** Reads "A1 across", "across A1", "B2 D2" or "B2 C2 D2". */
export function readPlacement(ship: Ship, words: Words, context: Context): Reading<Placement> {
  const squares = readSquares(words, context);
  if (squares.ok) {
    const [square, another] = squares.value;
    return another || LENGTHS[ship] === 1
      ? placementOver(ship, squares.value)
      : refuse({ reason: "directionMissing", ship, square });
  }
  // "a" and "d" are columns too, so a one-letter direction must come after the square.
  const before = words[0]?.length === 1 ? undefined : find(context.headings, words);
  const start = readSquare(before?.rest ?? words, context);
  if (!start.ok) return start;
  const { meaning: square, rest } = start.value;
  const heading = before ? { meaning: before.meaning, rest } : find(context.headings, rest);
  if (heading?.rest.length === 0) return placementFrom(ship, square, heading.meaning);

  if (readSquare(heading?.rest ?? rest, context).ok) return refuse({ reason: "endsAndDirection" });
  if (heading?.rest[0]) return refuse({ reason: "strayWord", word: heading.rest[0] });
  return /\d/.test(rest.join()) ? squares : refuse({ reason: "unknownDirection", ship });
}
