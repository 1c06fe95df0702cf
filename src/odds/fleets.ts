import type { Budget, Spacing } from "../engine";
import { OVERLAPPING, TOUCHING } from "./placements";
import type { Position } from "./position";

/** A step is one placement looked at. */
const STEPS_TO_PLACE = 20;

/** Every fleet that agrees with a position, once, as placements in no set order. Nothing, if the budget runs out. */
export function fleetsIn(
  { tables, ships, hits }: Position,
  spacing: Spacing,
  budget: Budget,
): readonly (readonly number[])[] | undefined {
  const { cells, contacts } = tables;
  const tooClose = spacing === "apart" ? TOUCHING : OVERLAPPING;
  const fleets: (readonly number[])[] = [];

  function extend(
    placed: readonly number[],
    left: Position["ships"],
    uncovered: readonly number[],
    least: number,
  ): void {
    budget.steps -= STEPS_TO_PLACE;
    if (budget.steps < 0) return;
    const hit = uncovered[0];
    if (hit === undefined && left.length === 0) fleets.push(placed);
    // Any ship might explain a hit. Once all are explained, the rest are placed in order, twins by rising number.
    for (const ship of new Set(hit === undefined ? left.slice(0, 1) : left)) {
      const others = left.toSpliced(left.indexOf(ship), 1);
      budget.steps -= ship.length;
      for (const placement of ship) {
        if (hit === undefined ? placement < least : !cells[placement]!.includes(hit)) continue;
        if (placed.some((other) => contacts[placement * cells.length + other]! >= tooClose)) continue;
        const still = uncovered.filter((cell) => !cells[placement]!.includes(cell));
        extend(
          [...placed, placement],
          others,
          still,
          hit === undefined && others[0] === ship ? placement : 0,
        );
      }
    }
  }

  extend([], ships, hits, 0);
  return budget.steps < 0 ? undefined : fleets;
}
