import { VARIANTS } from "../../src/engine";
import { arrangeShips, layoutFor } from "../../src/platform/layout";

/** The first square of a ship in the dock, which is drawn on the canvas alone. */
export function dockedAt(size, id, length, variant = VARIANTS.classic) {
  const { dock, boards } = layoutFor(size, { kind: "placement", seat: 0 }, variant);
  const slots = arrangeShips(variant.fleet, dock, 16, boards[0].grid.cell);
  const { x, y } = slots.flatMap(({ places }) => places).find((place) => place.id === id);
  return { x: x - ((length - 1) / 2) * slots[0].cell, y };
}
