import { type Attempt, accept, insist, refuse } from "./attempt";
import { pick, type Random } from "./random";
import type { Spacing } from "./rules";
import {
  type Berth,
  berthOf,
  berthThrough,
  clash,
  crosswise,
  fitsGrid,
  LENGTHS,
  MOORINGS,
  type Mooring,
  moor,
  overlap,
  SHIPS,
  type Ship,
} from "./ship";
import { areClose, SQUARES, type Square } from "./square";

/** Some ships on some berths, legal or not. */
export type Draft = Readonly<Partial<Record<Ship, Berth>>>;

declare const validated: unique symbol;

/** All five ships, legally placed. Only `validate` makes one. */
export type Fleet = Readonly<Record<Ship, Berth>> & { readonly [validated]: true };

export type PlacementRefusal =
  | { readonly reason: "offGrid"; readonly ship: Ship }
  | { readonly reason: "overlap" | "touching"; readonly ship: Ship; readonly other: Ship }
  | { readonly reason: "noRoomToTurn"; readonly ship: Ship }
  | { readonly reason: "unplaced"; readonly ships: readonly Ship[] };

export function mooringsOf(draft: Draft): readonly Mooring[] {
  return SHIPS.flatMap((ship) => (draft[ship] ? moor(ship, draft[ship]) : []));
}

export function draftOf(moorings: readonly Mooring[]): Draft {
  return Object.fromEntries(moorings.map((mooring) => [mooring.ship, berthOf(mooring)]));
}

export function mooringAt(draft: Draft, square: Square): Mooring | undefined {
  return mooringsOf(draft).find(({ squares }) => squares.includes(square));
}

export const unplaced = (draft: Draft): readonly Ship[] => SHIPS.filter((ship) => !draft[ship]);

export function remove(draft: Draft, ship: Ship): Draft {
  const { [ship]: _removed, ...rest } = draft;
  return rest;
}

/** The water around these ships that the rules keep clear of any other. */
export function marginOf(draft: Draft, spacing: Spacing): readonly Square[] {
  if (spacing === "touch") return [];
  const taken = mooringsOf(draft).flatMap(({ squares }) => squares);
  return SQUARES.filter((square) => !taken.includes(square) && taken.some((part) => areClose(square, part)));
}

/** Puts a ship on a berth, or moves it there. */
export function place(
  draft: Draft,
  ship: Ship,
  berth: Berth,
  spacing: Spacing,
): Attempt<Draft, PlacementRefusal> {
  if (!fitsGrid(ship, berth)) return refuse({ reason: "offGrid", ship });
  const mooring = moor(ship, berth);
  const obstacles = mooringsOf(remove(draft, ship)).filter((placed) => clash(placed, mooring, spacing));
  const under = obstacles.find((placed) => overlap(placed, mooring));
  if (under) return refuse({ reason: "overlap", ship, other: under.ship });
  if (obstacles[0]) return refuse({ reason: "touching", ship, other: obstacles[0].ship });
  return accept({ ...draft, [ship]: berthOf(berth) });
}

/** Turns a ship about one of its squares, shifting it as little as it takes to fit. */
export function rotate(
  draft: Draft,
  ship: Ship,
  spacing: Spacing,
  about?: Square,
): Attempt<Draft, PlacementRefusal> {
  const berth = draft[ship];
  if (!berth) return refuse({ reason: "unplaced", ships: [ship] });
  const { squares } = moor(ship, berth);
  const pivot = Math.max(0, squares.indexOf(about ?? berth.from));
  const grips = Array.from({ length: LENGTHS[ship] }, (_, grip) => grip);
  const turns = squares
    .flatMap((square, i) =>
      grips.map((grip) => ({
        berth: berthThrough(ship, square, crosswise(berth.direction), grip),
        shift: Math.abs(i - pivot) * LENGTHS[ship] + Math.abs(grip - pivot),
      })),
    )
    .toSorted((a, b) => a.shift - b.shift)
    .map((turn) => place(draft, ship, turn.berth, spacing));
  return turns.find((turn) => turn.ok) ?? refuse({ reason: "noRoomToTurn", ship });
}

export function validate(draft: Draft, spacing: Spacing): Attempt<Fleet, PlacementRefusal> {
  const missing = unplaced(draft);
  if (missing.length > 0) return refuse({ reason: "unplaced", ships: missing });
  const moorings = mooringsOf(draft);
  for (const mooring of moorings) {
    const placed = place(draft, mooring.ship, mooring, spacing);
    if (!placed.ok) return placed;
  }
  return accept(draftOf(moorings) as Fleet);
}

/** Draws ships until they make a legal fleet. A clash redraws them all: redrawing only the last would be biased. */
export function drawFleet(draw: (ship: Ship) => Mooring, spacing: Spacing): Fleet {
  for (;;) {
    const ships = SHIPS.map(draw);
    const isClear = ships.every((a, i) => ships.slice(0, i).every((b) => !clash(a, b, spacing)));
    if (isClear) return insist(validate(draftOf(ships), spacing));
  }
}

/** Uniform over all legal fleets. */
export function randomFleet(random: Random, spacing: Spacing): Fleet {
  return drawFleet((ship) => pick(MOORINGS[ship], random), spacing);
}
