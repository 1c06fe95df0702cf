import { insist } from "./attempt";
import { type Chart, isHit, shipNamedBy, shipsAfloat, sunkShips, unexplored } from "./chart";
import { type Draft, draftOf, type Fleet, marginOf, validate } from "./fleet";
import { clash, type PlacedShip, placementOf, placementsOn } from "./placement";
import type { FleetRules, Spacing } from "./rules";
import { idsOf, type Ship } from "./ship";
import type { Square } from "./square";

/** The hits that could be on a ship of this name, and did not sink it. */
function hitsOn(chart: Chart, ship: Ship): ReadonlySet<Square> {
  const hits = chart.filter(({ answer }) => answer.kind === "hit" && (answer.ship ?? ship) === ship);
  return new Set(hits.map(({ square }) => square));
}

/** Where a ship afloat could lie, if the other ships are left out of account. */
export function candidates(chart: Chart, ship: Ship, rules: FleetRules): readonly PlacedShip[] {
  const hits = hitsOn(chart, ship);
  const fired = new Set(chart.map(({ square }) => square));
  return placementsOn(rules)[ship].filter(
    ({ squares }) => squares.every((part) => hits.has(part) || !fired.has(part)) && squares.some((part) => !fired.has(part)),
  );
}

/** For each sinking in order, where that ship could have lain, if the other ships are left out of account. */
export function wreckCandidates(chart: Chart, rules: FleetRules): readonly (readonly PlacedShip[])[] {
  return chart.flatMap(({ square: last, answer }, i) => {
    if (answer.kind !== "sunk") return [];
    const earlier = hitsOn(chart.slice(0, i), answer.ship);
    return [
      placementsOn(rules)[answer.ship].filter(
        ({ squares }) => squares.includes(last) && squares.every((part) => part === last || earlier.has(part)),
      ),
    ];
  });
}

/** Takes one placement from each list so that none clash and all of `hits` are covered, if that can be done. */
function cover(lists: readonly (readonly PlacedShip[])[], hits: readonly Square[], spacing: Spacing): readonly PlacedShip[] | undefined {
  const [hit] = hits;
  if (lists.length === 0) return hit ? undefined : [];
  if (lists.some((list) => list.length === 0)) return undefined;
  for (const [i, list] of (hit ? lists : lists.slice(0, 1)).entries()) {
    for (const choice of list.filter(({ squares }) => !hit || squares.includes(hit))) {
      const rest = cover(
        lists.toSpliced(i, 1).map((each) => each.filter((way) => !clash(way, choice, spacing))),
        hits.filter((square) => !choice.squares.includes(square)),
        spacing,
      );
      if (rest) return [choice, ...rest];
    }
  }
  return undefined;
}

/** Some legal fleet that gives exactly these answers, with the sunk ships among `sunk`. */
export function someFleet(chart: Chart, rules: FleetRules, sunk = wreckCandidates(chart, rules)): Fleet | undefined {
  const afloat = shipsAfloat(chart, rules);
  if (afloat.length + sunkShips(chart).length > rules.fleet.length) return undefined;
  const hits = chart.filter(isHit).toSorted((a, b) => Number(!shipNamedBy(a.answer)) - Number(!shipNamedBy(b.answer)));
  const lists = [...sunk, ...afloat.map((ship) => candidates(chart, ship, rules))];
  const ships = cover(lists, hits.map(({ square }) => square), rules.spacing);
  return ships && insist(validate(draftOf(ships), rules));
}

export const isPossible = (chart: Chart, rules: FleetRules): boolean => someFleet(chart, rules) !== undefined;

/** The sunk ships whose squares the answers leave in no doubt. Twins are numbered in the order that they sank. */
export function wrecks(chart: Chart, rules: FleetRules): Draft {
  const sunk = wreckCandidates(chart, rules);
  const ids = idsOf(sunkShips(chart));
  return Object.fromEntries(
    sunk.flatMap((all, i) => {
      const [only, another] = all.length > 1 ? all.filter((way) => someFleet(chart, rules, sunk.with(i, [way]))) : all;
      return only && !another ? [[ids[i], placementOf(only)]] : [];
    }),
  );
}

/** The unexplored squares, less the water that the rules keep clear around a wreck. */
export function openSquares(chart: Chart, rules: FleetRules): readonly Square[] {
  const clear = rules.spacing === "apart" ? marginOf(wrecks(chart, rules), rules) : [];
  return unexplored(chart, rules).filter((square) => !clear.includes(square));
}
