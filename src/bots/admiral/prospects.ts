import type { Random, Ship } from "../../engine";
import type { Tables } from "../../odds/placements";
import type { Position } from "../../odds/position";
import type { Belief } from "./beliefs";
import { type Branching, branchingFor, type Estimate, estimate } from "./estimate";

/** Where the ships of one name may be, if they have not been hit yet. */
export interface Unhit {
  readonly ship: Ship;
  readonly placements: readonly number[];
  readonly onSquare: Float64Array;
  /** How many of them are expected not to have been hit. */
  readonly count: number;
}

export interface Prospects {
  readonly tables: Tables;
  /** By square, the chance of a ship already hit. */
  readonly wounded: Float64Array;
  readonly unhit: readonly Unhit[];
  /** By placement, the chance that a ship lies there, unhit. */
  readonly onPlacement: Float64Array;
  /** And the chance that one lies there, already hit. */
  readonly woundedOnPlacement: Float64Array;
  /** Under no habit, when its totals are numbers of fleets. */
  readonly plain: Estimate;
}

/** Averages over the beliefs, each weighed again by how well it explains the game so far. */
export function prospectsOf(
  position: Position,
  beliefs: readonly Belief[],
  random: Random,
  branching: Branching = branchingFor(position.tables.variant),
): Prospects {
  const { tables } = position;
  const estimates = beliefs.map((belief) => estimate(position, belief, random, branching));
  const fits = beliefs.map(({ chance, whole }, i) => (chance * estimates[i]!.total) / whole);
  const allFits = fits.reduce((sum, fit) => sum + fit, 0) || 1;
  const wounded = new Float64Array(tables.cellCount);
  const onPlacement = new Float64Array(tables.placements.length);
  const woundedOnPlacement = new Float64Array(tables.placements.length);
  const unhit = [...tables.byShip].map(([ship, all]): Unhit => {
    const onSquare = new Float64Array(tables.cellCount);
    const placements: number[] = [];
    let count = 0;
    for (const placement of all) {
      let ifHit = 0;
      let ifUnhit = 0;
      for (let i = 0; i < fits.length; i++) {
        ifHit += (fits[i]! / allFits) * estimates[i]!.hit[placement]!;
        ifUnhit += (fits[i]! / allFits) * estimates[i]!.unhit[placement]!;
      }
      if (ifUnhit > 0) placements.push(placement);
      onPlacement[placement] = ifUnhit;
      woundedOnPlacement[placement] = ifHit;
      count += ifUnhit;
      for (const cell of tables.cells[placement]!) {
        wounded[cell]! += ifHit;
        onSquare[cell]! += ifUnhit;
      }
    }
    return { ship, placements, onSquare, count };
  });
  return { tables, wounded, unhit, onPlacement, woundedOnPlacement, plain: estimates[0]! };
}

export const hitChance = ({ wounded, unhit }: Prospects, cell: number): number =>
  unhit.reduce((sum, { onSquare }) => sum + onSquare[cell]!, wounded[cell]!);
