import { type Random, SQUARES } from "../../engine";
import { CELLS, SPOTS } from "../../odds/placements";
import type { Position } from "../../odds/position";
import type { Belief } from "./beliefs";
import { estimate } from "./estimate";

/** Where one ship may be, if it has not been hit yet. */
export interface Unhit {
  readonly spots: readonly number[];
  readonly onSquare: Float64Array;
  /** The chance that it has not been hit. */
  readonly chance: number;
}

export interface Prospects {
  /** By square, the chance of a ship already hit. */
  readonly wounded: Float64Array;
  readonly unhit: readonly Unhit[];
  /** By spot, the chance that its ship lies there, unhit. */
  readonly onSpot: Float64Array;
  /** About how many fleets agree with the chart. */
  readonly fleets: number;
}

/** Averages over the beliefs, each weighed again by how well it explains the game so far. */
export function prospectsOf(position: Position, beliefs: readonly Belief[], random: Random): Prospects {
  const estimates = beliefs.map((belief) => estimate(position, belief, random));
  const fits = beliefs.map(({ chance, whole }, i) => (chance * estimates[i]!.total) / whole);
  const allFits = fits.reduce((sum, fit) => sum + fit, 0) || 1;
  const wounded = new Float64Array(SQUARES.length);
  const onSpot = new Float64Array(SPOTS.length);
  const unhit = position.spots.map((spots): Unhit => {
    const onSquare = new Float64Array(SQUARES.length);
    let chance = 0;
    for (const spot of spots) {
      let ifHit = 0;
      for (let i = 0; i < fits.length; i++) {
        ifHit += (fits[i]! / allFits) * estimates[i]!.hit[spot]!;
        onSpot[spot]! += (fits[i]! / allFits) * estimates[i]!.unhit[spot]!;
      }
      chance += onSpot[spot]!;
      for (const cell of CELLS[spot]!) {
        wounded[cell]! += ifHit;
        onSquare[cell]! += onSpot[spot]!;
      }
    }
    return { spots, onSquare, chance };
  });
  return { wounded, unhit, onSpot, fleets: estimates[0]!.total };
}

export const hitChance = ({ wounded, unhit }: Prospects, cell: number): number =>
  unhit.reduce((sum, { onSquare }) => sum + onSquare[cell]!, wounded[cell]!);
