import type { Spacing } from "../engine";
import { CELLS, contacts, OVERLAPPING, SPOTS, TOUCHING } from "./placements";
import type { Position } from "./position";

/** Every fleet that agrees with a position, as five spots in no set order. Only for when they are few. */
export function fleetsIn({ spots, hits }: Position, spacing: Spacing): readonly (readonly number[])[] {
  const table = contacts();
  const tooClose = spacing === "apart" ? TOUCHING : OVERLAPPING;
  const fleets: (readonly number[])[] = [];

  function extend(placed: readonly number[], ships: Position["spots"], uncovered: readonly number[]): void {
    const hit = uncovered[0];
    if (hit === undefined && ships.length === 0) fleets.push(placed);
    // Any ship might explain a hit. Once all are explained, the rest are placed in order.
    for (const ship of hit === undefined ? ships.slice(0, 1) : ships) {
      const others = ships.filter((other) => other !== ship);
      for (const spot of ship) {
        if (hit !== undefined && !CELLS[spot]!.includes(hit)) continue;
        if (placed.some((other) => table[spot * SPOTS.length + other]! >= tooClose)) continue;
        extend(
          [...placed, spot],
          others,
          uncovered.filter((cell) => !CELLS[spot]!.includes(cell)),
        );
      }
    }
  }

  extend([], spots, hits);
  return fleets;
}
