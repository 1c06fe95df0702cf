import type { ROWS } from "./square";

/** Largest first. */
export const SHIPS = ["carrier", "battleship", "cruiser", "submarine", "destroyer", "gunboat"] as const;
export type Ship = (typeof SHIPS)[number];

export const LENGTHS: Readonly<Record<Ship, number>> = {
  carrier: 5,
  battleship: 4,
  cruiser: 3,
  submarine: 3,
  destroyer: 2,
  gunboat: 1,
};

/** Tells twins apart for their owner: "destroyer", "destroyer2". To the other side they are interchangeable. */
export type ShipId = Ship | `${Ship}${Exclude<(typeof ROWS)[number], 1>}`;

export const MOST_SHIPS = 12;

const idFor = (ship: Ship, twinsBefore: number): ShipId =>
  twinsBefore === 0 ? ship : (`${ship}${twinsBefore + 1}` as ShipId);

/** Every id that a fleet could use, in the order that fleets are listed. */
export const SHIP_IDS: readonly ShipId[] = SHIPS.flatMap((ship) =>
  Array.from({ length: MOST_SHIPS }, (_, twins) => idFor(ship, twins)),
);

export const shipOf = (id: ShipId): Ship => id.replace(/\d+/, "") as Ship;

export const lengthOf = (id: ShipId): number => LENGTHS[shipOf(id)];

/** How many squares these ships cover. */
export const sizeOf = (ships: readonly Ship[]): number => ships.reduce((sum, ship) => sum + LENGTHS[ship], 0);

/** The ids of a fleet's ships, in its order. */
export const idsOf = (ships: readonly Ship[]): readonly ShipId[] =>
  ships.map((ship, i) => idFor(ship, ships.slice(0, i).filter((each) => each === ship).length));

/** Names a fleet from its lengths, which must be from 1 to 5. Only the classic fleet has a Submarine. */
export function fleetOf(lengths: readonly number[]): readonly Ship[] {
  const sorted = lengths.toSorted((a, b) => b - a);
  if (sorted.join() === "5,4,3,3,2") return ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
  return sorted.flatMap((length) => SHIPS.find((ship) => LENGTHS[ship] === length) ?? []);
}
