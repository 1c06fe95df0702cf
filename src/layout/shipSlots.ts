import { LENGTHS, SHIPS, type Ship } from "../engine";
import { type Rect, rect } from "./geometry";

/** A ship on show in a dock or a roster. Its name goes under it. */
export interface Slot {
  readonly ship: Ship;
  readonly area: Rect;
  /** The size of one of the ship's squares. */
  readonly cell: number;
}

const ARRANGEMENTS: readonly (readonly (readonly Ship[])[])[] = [
  [SHIPS],
  [SHIPS.slice(0, 2), SHIPS.slice(2)],
  SHIPS.map((ship) => [ship]),
];

/** In squares. Even the Destroyer needs room for its name. */
const spanOf = (ship: Ship): number => Math.max(LENGTHS[ship], 3) + 0.35;
const totalSpan = (ships: readonly Ship[]): number => ships.reduce((sum, ship) => sum + spanOf(ship), 0);

/** Lays the five ships out in one, two or five rows, whichever shows them largest. */
export function arrangeShips(area: Rect, nameHeight: number, largestCell: number): readonly Slot[] {
  const options = ARRANGEMENTS.map((rows) => {
    const height = area.height / rows.length;
    const cell = Math.max(
      1,
      Math.min(largestCell, height - nameHeight, area.width / Math.max(...rows.map(totalSpan))),
    );
    const slots = rows.flatMap((row, line) => {
      const stretch = area.width / totalSpan(row);
      return row.map((ship, i) => {
        const x = area.x + totalSpan(row.slice(0, i)) * stretch;
        return { ship, cell, area: rect(x, area.y + line * height, spanOf(ship) * stretch, height) };
      });
    });
    return { cell, slots };
  });
  return options.reduce((best, option) => (option.cell > best.cell ? option : best)).slots;
}
