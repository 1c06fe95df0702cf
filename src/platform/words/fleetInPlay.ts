import { type Ship, VARIANTS } from "../../engine";

let inPlay: readonly Ship[] = [];

/** Like the language, the fleet decides what a ship is called. A front end sets it before it words anything. */
export function setFleetInPlay(fleet: readonly Ship[]): void {
  inPlay = fleet;
}

/** German has names of its own for this fleet, on any board. */
export const isGermanFleet = (fleet: readonly Ship[] = inPlay): boolean =>
  `${fleet}` === `${VARIANTS.german.fleet}`;
