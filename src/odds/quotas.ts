import { type Clue, indexOf } from "../engine";
import type { Tables } from "./placements";
import { narrowed, type Position } from "./position";

/** A clue in numbers: the values of a fleet's placements must add up to between `least` and `most`. */
export interface Quota {
  /** By placement, how many of its squares count. */
  readonly within: Uint8Array;
  readonly least: number;
  readonly most: number;
}

/** Whether it asks only that some ship meets it, as a diamond does. */
export const isDiamond = ({ least, most }: Quota): boolean => least === 1 && most === Infinity;

function quotaOf({ placements, covers, variant }: Tables, { squares, ships, least, most }: Clue): Quota {
  const within = new Uint8Array(placements.length);
  for (const square of new Set(squares)) {
    const row = indexOf(square, variant) * within.length;
    for (let i = 0; i < within.length; i++) within[i]! += covers[row + i]!;
  }
  return {
    within: ships ? within.map((count, i) => (ships.includes(placements[i]!.ship) ? count : 0)) : within,
    least,
    most: most < squares.length ? most : Infinity,
  };
}

/** Drops the placements that a clue rules out alone. The quotas say what is left to ask of the ships together. */
export function applyClues(
  given: Position,
  clues: readonly Clue[],
): { readonly position: Position; readonly quotas: readonly Quota[] } {
  const { tables } = given;
  let position = given;
  const all = clues.flatMap((clue) => {
    const quota = quotaOf(tables, clue);
    const { within, least, most } = quota;
    const isNamed = (placement: number): boolean =>
      clue.ships?.includes(tables.placements[placement]!.ship) ?? true;
    if (most < Infinity) position = narrowed(position, (each) => within[each]! <= most);
    if (clue.ofEach) position = narrowed(position, (each) => within[each]! >= least || !isNamed(each));
    return clue.ofEach || (least <= 0 && (most === 0 || most === Infinity)) ? [] : quota;
  });
  const { ships } = position;
  const implies = (a: Quota, b: Quota): boolean =>
    a.least > 0 && ships.every((ship) => ship.every((each) => !a.within[each] || b.within[each]));
  const isSure = ({ within }: Quota): boolean => ships.some((ship) => ship.every((each) => within[each]));
  // One at a time, so that of two equal diamonds one stays.
  const quotas = all.reduce(
    (kept, quota) =>
      isDiamond(quota) && (isSure(quota) || kept.some((other) => other !== quota && implies(other, quota)))
        ? kept.filter((other) => other !== quota)
        : kept,
    all,
  );
  return { position, quotas };
}
