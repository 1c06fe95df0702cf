import { insist } from "./attempt";
import { draftOf, type Fleet, validate } from "./fleet";
import { clash, type PlacedShip, placementsOn } from "./placement";
import { pick, type Random } from "./random";
import type { FleetRules } from "./rules";

/** From 0 to 1: how much a placement is favoured. A fleet's chance goes as the product over its ships. */
export type Appeal = (ship: PlacedShip) => number;

/** Uniform over all legal fleets, unless `appeal` weights them. The fleet must fit: see `checkVariant`. */
export function randomFleet(random: Random, rules: FleetRules, appeal?: Appeal): Fleet {
  const placements = placementsOn(rules);
  function draw(ways: readonly PlacedShip[]): PlacedShip {
    for (;;) {
      const way = pick(ways, random);
      if (!appeal || random() < appeal(way)) return way;
    }
  }
  // A clash redraws every ship: redrawing only the last would be biased.
  for (;;) {
    const ships = rules.fleet.map((ship) => draw(placements[ship]));
    const isClear = ships.every((a, i) => ships.slice(0, i).every((b) => !clash(a, b, rules.spacing)));
    if (isClear) return insist(validate(draftOf(ships), rules));
  }
}
