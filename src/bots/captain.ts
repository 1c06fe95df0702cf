import {
  type Chart,
  candidates,
  columnOf,
  LENGTHS,
  type Mooring,
  mooringsOf,
  pick,
  randomFleet,
  rowOf,
  type Square,
  shipsAfloat,
  unexplored,
  wrecks,
} from "../engine";
import { type Bot, bestOf } from "./bot";
import { wounds } from "./wounds";

/** A berth through two hits is far likelier than one through a single hit. */
const WEIGHT_PER_HIT = 20;

/** Where the ships afloat could lie, clear of the known wrecks. */
function hidingPlaces(chart: Chart): readonly Mooring[] {
  const wrecked = new Set(mooringsOf(wrecks(chart)).flatMap(({ squares }) => squares));
  return shipsAfloat(chart)
    .flatMap((ship) => candidates(chart, ship))
    .filter(({ squares }) => !squares.some((square) => wrecked.has(square)));
}

function tally(places: readonly Mooring[], weigh: (place: Mooring) => number): ReadonlyMap<Square, number> {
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

/** Searches on a checkerboard, and keeps after every hit that no wreck accounts for. */
export const captain: Bot = {
  aim(chart, random) {
    const places = hidingPlaces(chart);
    const open = wounds(chart);
    const woundsOn = ({ squares }: Mooring): number => squares.filter((square) => open.has(square)).length;
    const leads = places.filter((place) => woundsOn(place) > 0);
    if (leads.length > 0) {
      const weights = tally(leads, (lead) => WEIGHT_PER_HIT ** woundsOn(lead));
      return pick(
        bestOf(unexplored(chart), (square) => weights.get(square) ?? 0),
        random,
      );
    }
    const smallest = Math.min(...shipsAfloat(chart).map((ship) => LENGTHS[ship]));
    const roomy = tally(places, () => 1);
    return pick(checkerboard([...roomy.keys()], smallest), random);
  },
  hide: randomFleet,
};
