import {
  candidates,
  columnOf,
  LENGTHS,
  marginOf,
  openSquares,
  type PlacedShip,
  pick,
  randomFleet,
  rowOf,
  type Square,
  shipsAfloat,
  shipsIn,
  wrecks,
} from "../engine";
import { type Bot, bestOf, oneByOne, type Sight, settled } from "./bot";
import { wounds } from "./wounds";

/** A placement through two hits is far likelier than one through a single hit. */
const WEIGHT_PER_HIT = 20;

/** Where the ships afloat could lie, clear of the known wrecks. */
export function hidingPlaces({ chart, rules }: Sight): readonly PlacedShip[] {
  const sunk = wrecks(chart, rules);
  const wrecked = new Set([...shipsIn(sunk).flatMap(({ squares }) => squares), ...marginOf(sunk, rules)]);
  return shipsAfloat(chart, rules)
    .flatMap((ship) => candidates(chart, ship, rules))
    .filter(({ squares }) => !squares.some((square) => wrecked.has(square)));
}

function totals(
  places: readonly PlacedShip[],
  weigh: (place: PlacedShip) => number,
): ReadonlyMap<Square, number> {
  const totals = new Map<Square, number>();
  for (const place of places) {
    const weight = weigh(place);
    for (const square of place.squares) totals.set(square, (totals.get(square) ?? 0) + weight);
  }
  return totals;
}

/** Every ship afloat crosses each set of diagonals `stride` apart. This is the set with least left to try. */
function checkerboard(squares: readonly Square[], stride: number): readonly Square[] {
  const colours = Array.from({ length: stride }, (_, colour) =>
    squares.filter((square) => (columnOf(square) + rowOf(square)) % stride === colour),
  );
  return colours.reduce((fewest, colour) => (colour.length < fewest.length ? colour : fewest));
}

/** The length of the smallest ship afloat. Gunboats slip through any checkerboard, so they are left until last. */
function strideFor({ chart, rules }: Sight): number {
  const lengths = shipsAfloat(chart, rules).map((ship) => LENGTHS[ship]);
  return lengths.findLast((length) => length > 1) ?? 1;
}

/** Searches where most diamonds meet, or else on a checkerboard, and keeps after every hit that no wreck accounts for. */
export const captain: Bot = {
  aim(sight, random) {
    const known = settled(sight);
    const places = hidingPlaces(known);
    const open = wounds(sight);
    const woundsOn = ({ squares }: PlacedShip): number => squares.filter((square) => open.has(square)).length;
    const leads = totals(
      places.filter((place) => woundsOn(place) > 0),
      (lead) => WEIGHT_PER_HIT ** woundsOn(lead),
    );
    const roomy = new Set(places.flatMap(({ squares }) => squares));

    const search = new Set(checkerboard([...roomy], strideFor(sight)));
    const diamondsOn = (square: Square): number =>
      known.clues.filter(({ squares, least }) => least > 0 && squares.includes(square)).length;
    // A lead outweighs the diamonds, and they outweigh the checkerboard.
    const promise = (square: Square): number =>
      roomy.has(square) ? (leads.get(square) ?? Number(search.has(square))) + 2 * diamondsOn(square) : 0;
    return oneByOne(sight.shots, openSquares(sight.chart, sight.rules), (left) =>
      pick(bestOf(left, promise), random),
    );
  },
  hide: randomFleet,
};
