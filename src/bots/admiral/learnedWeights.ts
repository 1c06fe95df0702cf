import { LENGTHS } from "../../engine";
import type { Tables } from "../../odds/placements";

/** The placements of the fleets seen so far, oldest first. */
export type Past = readonly (readonly number[])[];

/** Any region or direction at all: the squares that past fleets lay on and beside, and the way that they ran. */
export function haunts(
  { variant: { columns }, cellCount, cells, placements }: Tables,
  past: Past,
): Float64Array {
  const visits = new Array<number>(cellCount).fill(0.5);
  for (const cell of past.flat().flatMap((placement) => cells[placement]!)) {
    visits[cell]! += 0.6;
    const beside = [
      cell - columns,
      cell + columns,
      ...(cell % columns > 0 ? [cell - 1] : []),
      ...(cell % columns < columns - 1 ? [cell + 1] : []),
    ];
    for (const next of beside) if (next in visits) visits[next]! += 0.1;
  }
  const long = past.flat().filter((placement) => cells[placement]!.length > 1);
  const across =
    (long.filter((placement) => placements[placement]!.direction === "across").length + 3) /
    (long.length + 6);
  return Float64Array.from(cells, (under, placement) => {
    const liking = under.reduce((product, cell) => product * visits[cell]!, 1) ** (1.3 / under.length);
    return liking * (placements[placement]!.direction === "across" ? across : 1 - across);
  });
}

/** Each ship where one of its length has been before, or a square from there. Recent games count most. */
export function repeats({ placements, boxes, byShip }: Tables, past: Past): Float64Array {
  const weights = new Float64Array(placements.length).fill(0.0015);
  past.forEach((fleet, game) => {
    const recency = 0.85 ** (past.length - 1 - game);
    for (const was of fleet) {
      const { ship, direction } = placements[was]!;
      const { left, top } = boxes[was]!;
      for (const [alike, ways] of byShip) {
        if (LENGTHS[alike] !== LENGTHS[ship]) continue;
        for (const way of ways) {
          const shift = Math.max(Math.abs(boxes[way]!.left - left), Math.abs(boxes[way]!.top - top));
          if (shift <= 1 && placements[way]!.direction === direction)
            weights[way]! += recency * (shift === 0 ? 0.6 : 0.04) * (alike === ship ? 1 : 0.3);
        }
      }
    }
  });
  return weights;
}

/** One way in which a single ship might be placed, and the share of ships expected to follow it. */
export interface Trait {
  readonly share: number;
  readonly weights: Float64Array;
}

/** The chance that a ship's trait is dropped between two games. */
const DRIFT = 0.02;

/** The share of ships that go back to one placement, whichever it is. */
const HOMING = 0.03;
/** How often such a ship is somewhere else. */
const STRAYING = 0.2;

/** A habit for each ship: Bayes' rule weighs the traits, and each placement as a favourite, by where it has been. */
export function shipByShip(
  { placements, byShip }: Tables,
  traits: readonly Trait[],
  past: Past,
): Float64Array {
  const mixed = new Float64Array(placements.length);
  for (const [ship, ways] of byShip) {
    const wholes = traits.map(({ weights }) => ways.reduce((sum, way) => sum + weights[way]!, 0));
    const first = [
      ...traits.map(({ share }) => share * (1 - HOMING)),
      ...ways.map(() => HOMING / ways.length),
    ];
    const chanceOf = (guess: number, way: number): number =>
      guess < traits.length
        ? traits[guess]!.weights[way]! / wholes[guess]!
        : STRAYING / ways.length + (ways[guess - traits.length] === way ? 1 - STRAYING : 0);
    let shares = first;
    for (const seen of past.flat().filter((placement) => placements[placement]!.ship === ship)) {
      const joint = shares.map((share, i) => share * chanceOf(i, seen));
      const evidence = joint.reduce((sum, value) => sum + value);
      shares = joint.map((value, i) => ((1 - DRIFT) * value) / evidence + DRIFT * first[i]!);
    }
    const homing = shares.slice(traits.length);
    const astray = (STRAYING * homing.reduce((sum, share) => sum + share)) / ways.length;
    ways.forEach((way, i) => {
      const byTrait = traits.reduce((sum, _, trait) => sum + shares[trait]! * chanceOf(trait, way), 0);
      mixed[way] = ways.length * (byTrait + astray + (1 - STRAYING) * homing[i]!);
    });
  }
  return mixed;
}
