import { insist } from "./attempt";
import { type Chart, isHit, sunkShips, unexplored } from "./chart";
import { type Draft, draftOf, type Fleet, marginOf, validate } from "./fleet";
import type { Spacing } from "./rules";
import { clash, LENGTHS, PLACEMENTS, type PlacedShip, SHIPS, type Ship } from "./ship";
import { columnOf, rowOf, type Square } from "./square";

/** Where one ship could lie, if the other ships are left out of account. */
export function candidates(chart: Chart, ship: Ship): readonly PlacedShip[] {
  const sinking = chart.findIndex(({ answer }) => answer.kind === "sunk" && answer.ship === ship);
  const last = chart[sinking]?.square;
  const plainHits = (shots: Chart): ReadonlySet<Square> =>
    new Set(shots.filter(({ answer }) => answer.kind === "hit").map(({ square }) => square));

  if (last) {
    const earlier = plainHits(chart.slice(0, sinking));
    return PLACEMENTS[ship].filter(
      ({ squares }) => squares.includes(last) && squares.every((part) => part === last || earlier.has(part)),
    );
  }
  const hits = plainHits(chart);
  const fired = new Set(chart.map(({ square }) => square));
  return PLACEMENTS[ship].filter(
    ({ squares }) =>
      squares.every((part) => hits.has(part) || !fired.has(part)) && squares.some((part) => !fired.has(part)),
  );
}

/** At least this many: the count of some hits no two of which one ship could reach. */
function shipsNeededFor([hit, ...rest]: readonly Square[]): number {
  if (!hit) return 0;
  const isOutOfReach = (square: Square): boolean => {
    const [columns, rows] = [
      Math.abs(columnOf(square) - columnOf(hit)),
      Math.abs(rowOf(square) - rowOf(hit)),
    ];
    return Math.min(columns, rows) > 0 || columns + rows >= LENGTHS.carrier;
  };
  return 1 + shipsNeededFor(rest.filter(isOutOfReach));
}

/** Takes one placement from each list so that none clash and all of `hits` are covered, if that can be done. */
function cover(
  lists: readonly (readonly PlacedShip[])[],
  hits: readonly Square[],
  spacing: Spacing,
): readonly PlacedShip[] | undefined {
  const [first] = lists;
  const [hit] = hits;
  if (!first) return hit ? undefined : [];
  if (lists.some((list) => list.length === 0) || shipsNeededFor(hits) > lists.length) return undefined;
  for (const choice of hit ? lists.flat().filter(({ squares }) => squares.includes(hit)) : first) {
    const rest = cover(
      lists
        .filter((list) => !list.includes(choice))
        .map((list) => list.filter((m) => !clash(m, choice, spacing))),
      hits.filter((square) => !choice.squares.includes(square)),
      spacing,
    );
    if (rest) return [choice, ...rest];
  }
  return undefined;
}

/** Some legal fleet, with `given` in it, that gives exactly these answers. */
export function someFleet(chart: Chart, spacing: Spacing, given?: PlacedShip): Fleet | undefined {
  const lists = SHIPS.map((ship) => (ship === given?.ship ? [given] : candidates(chart, ship)));
  // The hits that the fewest placements explain go first, so that a dead end shows early.
  const all = lists.flat();
  const hits = chart
    .filter(isHit)
    .map(({ square }) => ({ square, ways: all.filter(({ squares }) => squares.includes(square)).length }))
    .toSorted((a, b) => a.ways - b.ways);
  const placedShips = cover(
    lists,
    hits.map(({ square }) => square),
    spacing,
  );
  return placedShips && insist(validate(draftOf(placedShips), spacing));
}

export const isPossible = (chart: Chart, spacing: Spacing, given?: PlacedShip): boolean =>
  someFleet(chart, spacing, given) !== undefined;

/** The sunk ships whose squares the answers leave in no doubt. */
export function wrecks(chart: Chart, spacing: Spacing): Draft {
  return draftOf(
    sunkShips(chart).flatMap((ship) => {
      const all = candidates(chart, ship);
      const possible =
        all.length > 1 ? all.filter((placedShip) => isPossible(chart, spacing, placedShip)) : all;
      return possible.length === 1 ? possible : [];
    }),
  );
}

/** The unexplored squares, less the water that the rules keep clear around a wreck. */
export function openSquares(chart: Chart, spacing: Spacing): readonly Square[] {
  const clear = spacing === "apart" ? marginOf(wrecks(chart, spacing), spacing) : [];
  return unexplored(chart).filter((square) => !clear.includes(square));
}
