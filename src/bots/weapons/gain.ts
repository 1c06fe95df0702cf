import { ARSENAL, isCounting, LENGTHS, type Square } from "../../engine";
import type { Forecast } from "./forecast";
import type { Target } from "./targets";

/** The turns that it takes to find a ship inside a sounding. Set lower, the bots hardly use the other weapons. */
const COST_OF_LOCATING = 2.4;

/**
 * Gives the turns that a launch is expected to save. A turn of searching is what the best single shell would find, so
 * a weapon that finds four times as much saves four turns, less the chance that it ends this one.
 */
export function gainsUnder(forecast: Forecast): (target: Target) => number {
  const places = forecast.flatMap((each, owner) => each.map((place) => ({ ...place, owner })));
  const placesOn = new Map<Square, number[]>();
  places.forEach(({ squares }, i) => {
    for (const square of squares) {
      const through = placesOn.get(square) ?? [];
      through.push(i);
      placesOn.set(square, through);
    }
  });
  // A small ship takes longest to find, and a wounded one has been found already.
  const worths = places.map(({ ship, chance, isWounded }) => (isWounded ? 0 : chance / LENGTHS[ship]));
  const isMet = new Uint8Array(places.length);

  function search(squares: readonly Square[], stopsAtHit: boolean): { found: number; missed: number } {
    const unmet = forecast.map(() => 1);
    let [found, missed] = [0, 1];
    isMet.fill(0);
    for (const square of squares) {
      for (const i of placesOn.get(square) ?? []) {
        if (isMet[i]) continue;
        isMet[i] = 1;
        const { owner, chance } = places[i]!;
        const before = unmet[owner]!;
        if (before <= 0) continue;
        // A weapon that stops at a hit comes this far only if it has met no other ship.
        found += worths[i]! * (stopsAtHit ? missed / before : 1);
        unmet[owner] = Math.max(0, before - chance);
        missed *= unmet[owner] / before;
      }
    }
    return { found, missed };
  }

  const perTurn = Math.max(...[...placesOn.keys()].map((square) => search([square], false).found));
  return ({ launch: { weapon }, squares }) => {
    const { found, missed } = search(squares, ARSENAL[weapon].stopsAtHit);
    const cost = isCounting(weapon) ? COST_OF_LOCATING * (1 - missed) : missed;
    return (perTurn > 0 ? found / perTurn : 0) - cost;
  };
}
