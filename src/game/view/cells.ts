import { type Draft, type Ship, SQUARES, type Square, shipsIn, sunkShips } from "../../engine";
import type { Waters } from "./matchView";

/** What a viewer knows about one square. Canvas, text and screen reader all draw from these. */
export type Cell = { readonly square: Square } & (
  | { readonly state: "intact"; readonly ship: Ship }
  | {
      readonly state: "unexplored" | "water" | "clear" | "miss" | "hit" | "sunk";
      readonly ship: Ship | undefined;
    }
);

export const visibleShips = (waters: Waters): Draft =>
  waters.kind === "open" ? waters.ships : waters.wrecks;

/** In reading order. */
export function cellsOf(waters: Waters): readonly Cell[] {
  const sunk = sunkShips(waters.shots);
  const answers = new Map(waters.shots.map(({ square, answer }) => [square, answer]));
  const ships = new Map(
    shipsIn(visibleShips(waters)).flatMap(({ ship, squares }) =>
      squares.map((square) => [square, ship] as const),
    ),
  );

  return SQUARES.map((square): Cell => {
    const answer = answers.get(square);
    // Until a wreck is pinned down, its sinking square alone carries its name.
    const ship = answer?.kind === "sunk" ? answer.ship : ships.get(square);
    if (ship && sunk.includes(ship)) return { square, ship, state: "sunk" };
    if (answer) return { square, ship, state: answer.kind };
    if (ship) return { square, ship, state: "intact" };
    if (waters.clear.includes(square)) return { square, ship, state: "clear" };
    return { square, ship, state: waters.kind === "open" ? "water" : "unexplored" };
  });
}
