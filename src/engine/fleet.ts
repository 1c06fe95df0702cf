import { type Attempt, accept, refuse } from "./attempt";
import { isOnBoard, waterOn } from "./board";
import {
  clash,
  crosswise,
  overlap,
  type PlacedShip,
  type Placement,
  placeAt,
  placementOf,
  placementThrough,
} from "./placement";
import type { FleetRules } from "./rules";
import { idsOf, lengthOf, SHIP_IDS, type Ship, type ShipId, shipOf } from "./ship";
import { areClose, type Square } from "./square";
import type { Variant } from "./variant";

/** Some ships with their placements, legal or not. The keys are in the order that the ships were placed. */
export type Draft = Readonly<Partial<Record<ShipId, Placement>>>;

declare const validated: unique symbol;

/** Every ship of a variant, legally placed. Only `validate` makes one. */
export type Fleet = Draft & { readonly [validated]: true };

export interface DraftShip extends PlacedShip {
  readonly id: ShipId;
}

export type PlacementRefusal =
  | { readonly reason: "offGrid" | "onLand" | "noRoomToTurn" | "notInFleet"; readonly ship: Ship }
  | { readonly reason: "overlap" | "touching"; readonly ship: Ship; readonly other: Ship }
  | { readonly reason: "noShipThere"; readonly square: Square }
  | { readonly reason: "unplaced"; readonly ships: readonly Ship[] };

/** A fleet is asked about every square that is fired at or counted. */
const known = new WeakMap<Draft, readonly DraftShip[]>();

/** Largest first. */
export function shipsIn(draft: Draft): readonly DraftShip[] {
  const ships =
    known.get(draft) ?? SHIP_IDS.flatMap((id) => (draft[id] ? { id, ...placeAt(id, draft[id]) } : []));
  known.set(draft, ships);
  return ships;
}

/** Twins are numbered in the order given. */
export function draftOf(ships: readonly PlacedShip[]): Draft {
  const ids = idsOf(ships.map(({ ship }) => ship));
  return Object.fromEntries(ships.map((ship, i) => [ids[i], placementOf(ship)]));
}

export function shipAt(draft: Draft, square: Square): DraftShip | undefined {
  return shipsIn(draft).find(({ squares }) => squares.includes(square));
}

/** The ships still in the dock. */
export const unplaced = (draft: Draft, { fleet }: Variant): readonly ShipId[] =>
  idsOf(fleet).filter((id) => !draft[id]);

/** Of the ships with this name, the one placed last. */
export const lastPlaced = (draft: Draft, ship: Ship): ShipId | undefined =>
  (Object.keys(draft) as ShipId[]).findLast((id) => shipOf(id) === ship);

export function remove(draft: Draft, id: ShipId): Draft {
  const { [id]: _removed, ...rest } = draft;
  return rest;
}

/** The water around these ships that the rules keep clear of any other. */
export function marginOf(draft: Draft, rules: FleetRules): readonly Square[] {
  if (rules.spacing === "touch") return [];
  const taken = shipsIn(draft).flatMap(({ squares }) => squares);
  return waterOn(rules).filter(
    (square) => !taken.includes(square) && taken.some((part) => areClose(square, part)),
  );
}

/** Places a ship, or moves it. */
export function place(
  draft: Draft,
  id: ShipId,
  placement: Placement,
  rules: FleetRules,
): Attempt<Draft, PlacementRefusal> {
  const placed = placeAt(id, placement);
  const { ship, squares } = placed;
  if (!idsOf(rules.fleet).includes(id)) return refuse({ reason: "notInFleet", ship });
  if (squares.filter((square) => isOnBoard(square, rules)).length < lengthOf(id))
    return refuse({ reason: "offGrid", ship });
  if (squares.some((square) => rules.land.includes(square))) return refuse({ reason: "onLand", ship });
  const others = remove(draft, id);
  const obstacles = shipsIn(others).filter((other) => clash(other, placed, rules.spacing));
  const under = obstacles.find((other) => overlap(other, placed));
  if (under) return refuse({ reason: "overlap", ship, other: under.ship });
  if (obstacles[0]) return refuse({ reason: "touching", ship, other: obstacles[0].ship });
  return accept({ ...others, [id]: placementOf(placement) });
}

/** Turns a ship about one of its squares, shifting it as little as it takes to fit. */
export function rotate(
  draft: Draft,
  id: ShipId,
  rules: FleetRules,
  about?: Square,
): Attempt<Draft, PlacementRefusal> {
  const placement = draft[id];
  if (!placement) return refuse({ reason: "unplaced", ships: [shipOf(id)] });
  const { ship, squares } = placeAt(id, placement);
  const pivot = Math.max(0, squares.indexOf(about ?? placement.from));
  const turns = squares
    .flatMap((square, i) =>
      squares.map((_, grip) => ({
        placement: placementThrough(id, square, crosswise(placement.direction), grip, rules),
        shift: Math.abs(i - pivot) * squares.length + Math.abs(grip - pivot),
      })),
    )
    .toSorted((a, b) => a.shift - b.shift)
    .map((turn) => place(draft, id, turn.placement, rules));
  return turns.find((turn) => turn.ok) ?? refuse({ reason: "noRoomToTurn", ship });
}

/** Why the ships placed so far can't lie where they do, if they can't. */
export function faultIn(draft: Draft, rules: FleetRules): PlacementRefusal | undefined {
  return shipsIn(draft)
    .map((ship) => place(draft, ship.id, ship, rules))
    .find((placed) => !placed.ok)?.refusal;
}

export function validate(draft: Draft, rules: FleetRules): Attempt<Fleet, PlacementRefusal> {
  const missing = unplaced(draft, rules);
  if (missing.length > 0) return refuse({ reason: "unplaced", ships: missing.map(shipOf) });
  const fault = faultIn(draft, rules);
  return fault ? refuse(fault) : accept(draftOf(shipsIn(draft)) as Fleet);
}
