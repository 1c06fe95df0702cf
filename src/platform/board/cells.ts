import {
  type Chart,
  type Draft,
  type PlacedShip,
  type Ship,
  type Square,
  shipNamedBy,
  shipsIn,
  shotAt,
  squaresOn,
} from "../../engine";
import type { Waters } from "./waters";

/** What a viewer knows about one square. Canvas, text and screen reader all draw from these. */
export type Cell = { readonly square: Square } & (
  | { readonly state: "intact"; readonly ship: Ship }
  | {
      readonly state: "unexplored" | "water" | "land" | "clear" | "miss" | "hit" | "sunk";
      readonly ship: Ship | undefined;
    }
);

export const visibleShips = (waters: Waters): Draft =>
  waters.kind === "open" ? waters.ships : waters.wrecks;

/** Whether every square of a ship has been hit. */
export const isSunk = ({ squares }: PlacedShip, shots: Chart): boolean =>
  squares.every((square) => shotAt(shots, square));

/** In reading order. */
export function cellsOf(waters: Waters): readonly Cell[] {
  const { rules, shots } = waters;
  const answers = new Map(shots.map(({ square, answer }) => [square, answer]));
  const ships = new Map(
    shipsIn(visibleShips(waters)).flatMap((ship) => ship.squares.map((square) => [square, ship] as const)),
  );
  return squaresOn(rules).map((square): Cell => {
    const [answer, seen] = [answers.get(square), ships.get(square)];
    // Until a wreck is pinned down, only the answers carry its name.
    const ship = seen?.ship ?? (answer && shipNamedBy(answer));
    if (answer) return { square, ship, state: seen && isSunk(seen, shots) ? "sunk" : answer.kind };
    if (ship) return { square, ship, state: "intact" };
    if (rules.land.includes(square)) return { square, ship, state: "land" };
    if (waters.clear.includes(square)) return { square, ship, state: "clear" };
    return { square, ship, state: waters.kind === "open" ? "water" : "unexplored" };
  });
}
