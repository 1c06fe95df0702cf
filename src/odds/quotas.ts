import { type Clue, indexOf, type Odds, type Spacing } from "../engine";
import { fleetsIn } from "./fleets";
import { sumBySquare, type Tables } from "./placements";
import type { Position } from "./position";

/** A settled sounding in numbers: a fleet must have exactly `count` squares in it. */
export interface Quota {
  readonly count: number;
  /** By placement, how many of its squares are in the sounding. */
  readonly within: Uint8Array;
}

/** Fleets are listed one by one if there could not be more than this. */
const MOST_LISTED = 200_000;
const LISTING_STEPS = 50 * MOST_LISTED;

export function quotaOf({ cells, variant }: Tables, { squares, least: count }: Clue): Quota {
  const sounded = new Set(squares.map((square) => indexOf(square, variant)));
  return {
    count,
    within: Uint8Array.from(cells, (under) => under.filter((cell) => sounded.has(cell)).length),
  };
}

/** Exact odds, unless the fleets may be too many to list. */
export function listedOdds(position: Position, spacing: Spacing, quotas: readonly Quota[]): Odds | undefined {
  const { tables, ships } = position;
  if (ships.reduce((most, { length }) => most * length, 1) > MOST_LISTED) return undefined;
  const fleets = fleetsIn(position, spacing, { steps: LISTING_STEPS })?.filter((fleet) =>
    quotas.every(
      ({ count, within }) => fleet.reduce((sum, placement) => sum + within[placement]!, 0) === count,
    ),
  );
  if (!fleets) return undefined;
  const byPlacement = new Float64Array(tables.placements.length);
  for (const fleet of fleets) for (const placement of fleet) byPlacement[placement]! += 1;
  return { fleets: fleets.length, onSquare: sumBySquare(tables, byPlacement), exact: true };
}
