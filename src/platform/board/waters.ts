import {
  type BoardSize,
  type Chart,
  columnOf,
  type Draft,
  diamondOf,
  type Echo,
  echoesIn,
  type FleetRules,
  isHit,
  marginOf,
  type Odds,
  type PlacedShip,
  rowOf,
  type Ship,
  type Sounding,
  type Square,
  shipNamedBy,
  shipsIn,
  shotAt,
  squaresOn,
  unexplored,
  waterHeard,
  wrecks,
} from "../../engine";
import { type Rect, rect } from "../layout/geometry";

export interface ShownEcho extends Echo {
  /** The squares of its ring that are still open. A spent echo has none. */
  readonly diamond: readonly Square[];
  /** How many shots had landed when it was heard, if no answer holds it. */
  readonly after?: number;
  /** Whether it says only that nothing is nearer than `distance`. It then has no ring. */
  readonly isFar?: boolean;
  /** With any of these, its ring is only a part of the diamond. */
  readonly bearings?: readonly string[];
  /** The ship that it touched, and how many ship squares lie on its ring. */
  readonly ship?: Ship | undefined;
  readonly onDiamond?: number | undefined;
}

interface Explored {
  /** The board, and the fleet that is hidden on it. */
  readonly rules: FleetRules;
  readonly shots: Chart;
  readonly soundings: readonly Sounding[];
  /** Oldest first. */
  readonly echoes: readonly ShownEcho[];
  /** Water that echoes have cleared, or that the rules keep clear around wrecks. Some of it may have been fired at. */
  readonly clear: readonly Square[];
  /** Water that echoes have passed over, but where a ship that they can't hear may lie. */
  readonly dimmed?: readonly Square[];
  /** The odds that the other side could work out, with the shots to leave off the map. */
  readonly heat: { readonly odds: Odds; readonly chart: Chart } | undefined;
}

/** One player's ocean, with the shots fired into it. Hidden waters have no field for a ship afloat. */
export type Waters =
  | (Explored & { readonly kind: "open"; readonly ships: Draft })
  | (Explored & { readonly kind: "hidden"; readonly wrecks: Draft });

/** Pinning a wreck down takes a search, and most views have the same charts as the last. */
const knownWrecks = new WeakMap<Chart, Draft>();

export function watersOf(
  shots: Chart,
  soundings: readonly Sounding[],
  rules: FleetRules,
  ships?: Draft,
  heat?: Waters["heat"],
): Waters {
  const sunk = knownWrecks.get(shots) ?? wrecks(shots, rules);
  knownWrecks.set(shots, sunk);
  const heard = echoesIn(shots, rules);
  const clear = [...new Set([...marginOf(sunk, rules), ...waterHeard(heard)])];
  const open = unexplored(shots, rules).filter((square) => !clear.includes(square));
  const echoes = heard.map((echo) => ({ ...echo, diamond: diamondOf(echo, open) }));
  const explored = { rules, shots, soundings, echoes, clear, heat };
  return ships ? { ...explored, kind: "open", ships } : { ...explored, kind: "hidden", wrecks: sunk };
}

/** The part of the 3×3 around a square that is on the board, measured in squares. */
export function boxAround(centre: Square, { columns, rows }: BoardSize): Rect {
  const [left, top] = [Math.max(0, columnOf(centre) - 1), Math.max(0, rowOf(centre) - 1)];
  const [right, bottom] = [Math.min(columns, columnOf(centre) + 2), Math.min(rows, rowOf(centre) + 2)];
  return rect(left, top, right - left, bottom - top);
}

/** How many of the ship squares that a ping counted have been hit since. */
export const hitSince = ({ squares }: Sounding, shots: Chart): number =>
  shots.filter((shot) => isHit(shot) && squares.includes(shot.square)).length;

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
