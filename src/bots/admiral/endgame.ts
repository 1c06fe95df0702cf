import { indexOf, SHIPS, SQUARES, type Square } from "../../engine";
import { fleetsIn } from "../../odds/fleets";
import { CELLS, SPOTS } from "../../odds/placements";
import type { Position } from "../../odds/position";
import { bestOf, type Sight } from "../bot";
import { type Belief, weightOf } from "./beliefs";

/** What is left of a fleet that the opponent may have: the squares not yet fired at, and the ship on each. */
interface Remains {
  readonly cells: readonly number[];
  readonly ships: readonly number[];
  /** In proportion to its chance. A whole number, so that sums can be taken apart again exactly. */
  readonly weight: number;
}

const SQUARES_TRIED = 6;
const GREATEST_WEIGHT = 1e6;
const SHIP_AT = SPOTS.map(({ ship }) => SHIPS.indexOf(ship));
const HIT = SHIPS.length;

function without({ cells, ships, weight }: Remains, at: number): Remains {
  return { cells: cells.toSpliced(at, 1), ships: ships.toSpliced(at, 1), weight };
}

function weightsOf(all: readonly Remains[]): Float64Array {
  const weights = new Float64Array(SQUARES.length);
  for (const { cells, weight } of all) for (const cell of cells) weights[cell]! += weight;
  return weights;
}

function heaviest(weights: Float64Array): number {
  let best = 0;
  for (let cell = 1; cell < weights.length; cell++) if (weights[cell]! > weights[best]!) best = cell;
  return best;
}

/** The misses to come, summed by weight, on firing at `first` and from then on always at the likeliest square. */
function missesToCome(all: readonly Remains[], first?: number): number {
  const weights = weightsOf(all);
  let misses = 0;
  for (let left = all, cell = first; left.length > 1; cell = undefined) {
    cell ??= heaviest(weights);
    const missed: Remains[] = [];
    /** By answer: each ship's sinking, and then a plain hit. */
    const struck: Remains[][] = [[], [], [], [], [], []];
    for (const remains of left) {
      const at = remains.cells.indexOf(cell);
      if (at < 0) {
        missed.push(remains);
        misses += remains.weight;
        continue;
      }
      for (const each of remains.cells) weights[each]! -= remains.weight;
      const rest = without(remains, at);
      const ship = remains.ships[at]!;
      if (rest.cells.length > 0) struck[rest.ships.includes(ship) ? HIT : ship]!.push(rest);
    }
    for (const group of struck) if (group.length > 1) misses += missesToCome(group);
    left = missed;
  }
  return misses;
}

function remainsOfAll(
  { chart, spacing }: Sight,
  position: Position,
  beliefs: readonly Belief[],
): readonly Remains[] {
  const fired = new Set(chart.map(({ square }) => indexOf(square)));
  const fleets = fleetsIn(position, spacing);
  const chances = fleets.map((fleet) =>
    beliefs.reduce((sum, belief) => sum + (belief.chance * weightOf(fleet, belief)) / belief.whole, 0),
  );
  const unit = chances.reduce((a, b) => Math.max(a, b)) / GREATEST_WEIGHT;
  return fleets.map((fleet, i): Remains => {
    const cells: number[] = [];
    const ships: number[] = [];
    for (const spot of fleet) {
      for (const cell of CELLS[spot]!) {
        if (fired.has(cell)) continue;
        cells.push(cell);
        ships.push(SHIP_AT[spot]!);
      }
    }
    return { cells, ships, weight: Math.ceil(chances[i]! / unit) };
  });
}

/** Plays the game out against every possible fleet from each of the likeliest squares, and gives those that miss least. */
export function endgameShots(
  sight: Sight,
  position: Position,
  beliefs: readonly Belief[],
): readonly Square[] {
  const all = remainsOfAll(sight, position, beliefs);
  const certain = all[0]!.cells.filter((cell) => all.every(({ cells }) => cells.includes(cell)));
  if (certain.length > 0) return certain.map((cell) => SQUARES[cell]!);
  const weights = weightsOf(all);
  const likeliest = SQUARES.filter((_, cell) => weights[cell]! > 0)
    .toSorted((a, b) => weights[indexOf(b)]! - weights[indexOf(a)]!)
    .slice(0, SQUARES_TRIED);
  return bestOf(likeliest, (square) => -missesToCome(all, indexOf(square)));
}
