import { arrange } from "./arrange";
import { insist, refuse } from "./attempt";
import type { Budget } from "./budget";
import { type Chart, isHit, shipsAfloat, sunkShips, unexplored } from "./chart";
import { isBroken, settleClues } from "./clues";
import { echoesIn, waterHeard } from "./echoes";
import { type Draft, draftOf, type Fleet, marginOf, validate } from "./fleet";
import { type PlacedShip, placementOf, placementsOn } from "./placement";
import type { FleetRules } from "./rules";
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
    ({ squares }) =>
      squares.every((part) => hits.has(part) || !fired.has(part)) && squares.some((part) => !fired.has(part)),
  );
}

/** For each sinking in order, where that ship could have lain, if the other ships are left out of account. */
export function wreckCandidates(chart: Chart, rules: FleetRules): readonly (readonly PlacedShip[])[] {
  return chart.flatMap(({ square: last, answer }, i) => {
    if (answer.kind !== "sunk") return [];
    const earlier = hitsOn(chart.slice(0, i), answer.ship);
    return [
      placementsOn(rules)[answer.ship].filter(
        ({ squares }) =>
          squares.includes(last) && squares.every((part) => part === last || earlier.has(part)),
      ),
    ];
  });
}

/** Searches for ships that give exactly these answers, with the sunk ones among `sunk`. */
export function arrangementFor(
  shots: Chart,
  rules: FleetRules,
  sunk = wreckCandidates(shots, rules),
  budget?: Budget,
): ReturnType<typeof arrange> {
  const { chart, clues } = settleClues(shots, [], rules);
  const afloat = shipsAfloat(chart, rules);
  if (afloat.length + sunk.length > rules.fleet.length || clues.some(isBroken)) return refuse("impossible");
  const twins = [...new Set(afloat)].map((ship) => ({
    count: afloat.filter((each) => each === ship).length,
    places: candidates(chart, ship, rules),
  }));
  const needs = [
    ...chart.filter(isHit).map(({ square }) => [square]),
    ...clues.map(({ squares }) => squares),
  ];
  return arrange([...sunk.map((places) => ({ count: 1, places })), ...twins], needs, rules.spacing, budget);
}

/** Some legal fleet that gives exactly these answers. */
export function someFleet(chart: Chart, rules: FleetRules): Fleet | undefined {
  const found = arrangementFor(chart, rules);
  return found.ok ? insist(validate(draftOf(found.value), rules)) : undefined;
}

/** A search that gives up proves nothing, so then it is taken to be possible. */
export function isPossible(chart: Chart, rules: FleetRules): boolean {
  const found = arrangementFor(chart, rules);
  return found.ok || found.refusal === "gaveUp";
}

/** For all the wrecks of a chart together, since they are worked out on every move. */
const WRECK_STEPS = 400_000;

/**
 * The sunk ships whose squares the answers leave in no doubt. Twins are numbered in the order that they sank.
 * A place that there are too few steps to rule out leaves its ship in doubt.
 */
export function wrecks(chart: Chart, rules: FleetRules): Draft {
  const sunk = wreckCandidates(chart, rules);
  const ids = idsOf(sunkShips(chart));
  const steps = WRECK_STEPS / sunk.filter(({ length }) => length > 1).flat().length;
  function couldLie(i: number, way: PlacedShip): boolean {
    const found = arrangementFor(chart, rules, sunk.with(i, [way]), { steps });
    return found.ok || found.refusal === "gaveUp";
  }
  return Object.fromEntries(
    sunk.flatMap((all, i) => {
      const only = all.length > 1 ? all.find((way) => couldLie(i, way)) : all[0];
      const another = only && all.slice(all.indexOf(only) + 1).some((way) => couldLie(i, way));
      return only && !another ? [[ids[i], placementOf(only)]] : [];
    }),
  );
}

/** The unexplored squares, less the water that echoes have cleared, or that the rules keep clear around a wreck. */
export function openSquares(chart: Chart, rules: FleetRules): readonly Square[] {
  const margin = rules.spacing === "apart" ? marginOf(wrecks(chart, rules), rules) : [];
  const heard = waterHeard(echoesIn(chart, rules));
  return unexplored(chart, rules).filter((square) => !margin.includes(square) && !heard.has(square));
}
