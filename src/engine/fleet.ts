import { type Attempt, accept, insist, refuse } from "./attempt";
import { pick, type Random } from "./random";
import type { Spacing } from "./rules";
import {
  clash,
  crosswise,
  fitsGrid,
  LENGTHS,
  overlap,
  PLACEMENTS,
  type PlacedShip,
  type Placement,
  placeAt,
  placementOf,
  placementThrough,
  SHIPS,
  type Ship,
} from "./ship";
import { areClose, SQUARES, type Square } from "./square";

/** Some ships with their placements, legal or not. */
export type Draft = Readonly<Partial<Record<Ship, Placement>>>;

declare const validated: unique symbol;

/** All five ships, legally placed. Only `validate` makes one. */
export type Fleet = Readonly<Record<Ship, Placement>> & { readonly [validated]: true };

export type PlacementRefusal =
  | { readonly reason: "offGrid"; readonly ship: Ship }
  | { readonly reason: "overlap" | "touching"; readonly ship: Ship; readonly other: Ship }
  | { readonly reason: "noRoomToTurn"; readonly ship: Ship }
  | { readonly reason: "unplaced"; readonly ships: readonly Ship[] };

export function shipsIn(draft: Draft): readonly PlacedShip[] {
  return SHIPS.flatMap((ship) => (draft[ship] ? placeAt(ship, draft[ship]) : []));
}

export function draftOf(placedShips: readonly PlacedShip[]): Draft {
  return Object.fromEntries(placedShips.map((placedShip) => [placedShip.ship, placementOf(placedShip)]));
}

export function shipAt(draft: Draft, square: Square): PlacedShip | undefined {
  return shipsIn(draft).find(({ squares }) => squares.includes(square));
}

export const unplaced = (draft: Draft): readonly Ship[] => SHIPS.filter((ship) => !draft[ship]);

export function remove(draft: Draft, ship: Ship): Draft {
  const { [ship]: _removed, ...rest } = draft;
  return rest;
}

/** The water around these ships that the rules keep clear of any other. */
export function marginOf(draft: Draft, spacing: Spacing): readonly Square[] {
  if (spacing === "touch") return [];
  const taken = shipsIn(draft).flatMap(({ squares }) => squares);
  return SQUARES.filter((square) => !taken.includes(square) && taken.some((part) => areClose(square, part)));
}

/** Places a ship, or moves it. */
export function place(
  draft: Draft,
  ship: Ship,
  placement: Placement,
  spacing: Spacing,
): Attempt<Draft, PlacementRefusal> {
  if (!fitsGrid(ship, placement)) return refuse({ reason: "offGrid", ship });
  const placedShip = placeAt(ship, placement);
  const obstacles = shipsIn(remove(draft, ship)).filter((placed) => clash(placed, placedShip, spacing));
  const under = obstacles.find((placed) => overlap(placed, placedShip));
  if (under) return refuse({ reason: "overlap", ship, other: under.ship });
  if (obstacles[0]) return refuse({ reason: "touching", ship, other: obstacles[0].ship });
  return accept({ ...draft, [ship]: placementOf(placement) });
}

/** Turns a ship about one of its squares, shifting it as little as it takes to fit. */
export function rotate(
  draft: Draft,
  ship: Ship,
  spacing: Spacing,
  about?: Square,
): Attempt<Draft, PlacementRefusal> {
  const placement = draft[ship];
  if (!placement) return refuse({ reason: "unplaced", ships: [ship] });
  const { squares } = placeAt(ship, placement);
  const pivot = Math.max(0, squares.indexOf(about ?? placement.from));
  const grips = Array.from({ length: LENGTHS[ship] }, (_, grip) => grip);
  const turns = squares
    .flatMap((square, i) =>
      grips.map((grip) => ({
        placement: placementThrough(ship, square, crosswise(placement.direction), grip),
        shift: Math.abs(i - pivot) * LENGTHS[ship] + Math.abs(grip - pivot),
      })),
    )
    .toSorted((a, b) => a.shift - b.shift)
    .map((turn) => place(draft, ship, turn.placement, spacing));
  return turns.find((turn) => turn.ok) ?? refuse({ reason: "noRoomToTurn", ship });
}

export function validate(draft: Draft, spacing: Spacing): Attempt<Fleet, PlacementRefusal> {
  const missing = unplaced(draft);
  if (missing.length > 0) return refuse({ reason: "unplaced", ships: missing });
  const placedShips = shipsIn(draft);
  for (const placedShip of placedShips) {
    const placed = place(draft, placedShip.ship, placedShip, spacing);
    if (!placed.ok) return placed;
  }
  return accept(draftOf(placedShips) as Fleet);
}

/** Draws ships until they make a legal fleet. A clash redraws them all: redrawing only the last would be biased. */
export function drawFleet(draw: (ship: Ship) => PlacedShip, spacing: Spacing): Fleet {
  for (;;) {
    const ships = SHIPS.map(draw);
    const isClear = ships.every((a, i) => ships.slice(0, i).every((b) => !clash(a, b, spacing)));
    if (isClear) return insist(validate(draftOf(ships), spacing));
  }
}

/** Uniform over all legal fleets. */
export function randomFleet(random: Random, spacing: Spacing): Fleet {
  return drawFleet((ship) => pick(PLACEMENTS[ship], random), spacing);
}
