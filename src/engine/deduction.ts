import { type Chart, isHit, sunkShips, unexplored } from "./chart";
import { type Draft, draftOf, marginOf } from "./fleet";
import type { Spacing } from "./rules";
import { clash, MOORINGS, type Mooring, SHIPS, type Ship } from "./ship";
import type { Square } from "./square";

/** Where one ship could lie, if the other ships are left out of account. */
export function candidates(chart: Chart, ship: Ship): readonly Mooring[] {
  const sinking = chart.findIndex(({ answer }) => answer.kind === "sunk" && answer.ship === ship);
  const last = chart[sinking]?.square;
  const plainHits = (shots: Chart): ReadonlySet<Square> =>
    new Set(shots.filter(({ answer }) => answer.kind === "hit").map(({ square }) => square));

  if (last) {
    const earlier = plainHits(chart.slice(0, sinking));
    return MOORINGS[ship].filter(
      ({ squares }) => squares.includes(last) && squares.every((part) => part === last || earlier.has(part)),
    );
  }
  const hits = plainHits(chart);
  const fired = new Set(chart.map(({ square }) => square));
  return MOORINGS[ship].filter(
    ({ squares }) =>
      squares.every((part) => hits.has(part) || !fired.has(part)) && squares.some((part) => !fired.has(part)),
  );
}

/** Whether one mooring can be taken from each list so that none clash and all of `hits` are covered. */
function canCover(
  lists: readonly (readonly Mooring[])[],
  hits: readonly Square[],
  spacing: Spacing,
): boolean {
  const [first] = lists;
  const [hit] = hits;
  if (!first) return hit === undefined;
  if (lists.some((list) => list.length === 0)) return false;
  const choices = hit ? lists.flat().filter(({ squares }) => squares.includes(hit)) : first;
  return choices.some((choice) =>
    canCover(
      lists
        .filter((list) => !list.includes(choice))
        .map((list) => list.filter((m) => !clash(m, choice, spacing))),
      hits.filter((square) => !choice.squares.includes(square)),
      spacing,
    ),
  );
}

/** Whether some legal fleet, with `given` in it, gives exactly these answers. */
export function isPossible(chart: Chart, spacing: Spacing, given?: Mooring): boolean {
  return canCover(
    SHIPS.map((ship) => (ship === given?.ship ? [given] : candidates(chart, ship))),
    chart.filter(isHit).map(({ square }) => square),
    spacing,
  );
}

/** The sunk ships whose squares the answers leave in no doubt. */
export function wrecks(chart: Chart, spacing: Spacing): Draft {
  return draftOf(
    sunkShips(chart).flatMap((ship) => {
      const all = candidates(chart, ship);
      const possible = all.length > 1 ? all.filter((mooring) => isPossible(chart, spacing, mooring)) : all;
      return possible.length === 1 ? possible : [];
    }),
  );
}

/** The unexplored squares, less the water that the rules keep clear around a wreck. */
export function openSquares(chart: Chart, spacing: Spacing): readonly Square[] {
  const clear = spacing === "apart" ? marginOf(wrecks(chart, spacing), spacing) : [];
  return unexplored(chart).filter((square) => !clear.includes(square));
}
