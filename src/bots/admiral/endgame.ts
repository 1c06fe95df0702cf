import { type Budget, indexOf, MOST_SIDE, SHIPS, type Square, squaresOn } from "../../engine";
import { fleetsIn } from "../../odds/fleets";

import type { Position } from "../../odds/position";
import { bestOf, type Sight } from "../bot";
import { type Belief, weightOf } from "./beliefs";

/** What is left of a fleet that the opponent may have: the squares not yet fired at, and the placement on each. */
interface Remains {
  readonly cells: readonly number[];
  readonly ships: readonly number[];
  /** In proportion to its chance. A whole number, so that sums can be taken apart again exactly. */
  readonly weight: number;
}

/** To list the fleets, and then to play them out. A step of play is one square of one fleet looked at. */
const LISTING_STEPS = 1_500_000;
const PLAYING_STEPS = 6_000_000;
/** A long list is slow to weigh, and there would be too few steps to play it out. */
const MOST_FLEETS = 6000;
const SQUARES_TRIED = 6;
const GREATEST_WEIGHT = 1e6;

/** A number for what is said when a shot strikes this placement: the same number for the same words. */
type Answers = (placement: number, sinks: boolean) => number;

function answersIn({ tables }: Position, { rules }: Sight): Answers {
  const names = tables.placements.map(({ ship }) => SHIPS.indexOf(ship));
  return (placement, sinks) =>
    sinks ? names[placement]! : SHIPS.length + (rules.reveal === "hit" ? names[placement]! : 0);
}

function without({ cells, ships, weight }: Remains, at: number): Remains {
  return { cells: cells.toSpliced(at, 1), ships: ships.toSpliced(at, 1), weight };
}

function weightsOf(all: readonly Remains[]): Float64Array {
  const weights = new Float64Array(MOST_SIDE ** 2);
  for (const { cells, weight } of all) for (const cell of cells) weights[cell]! += weight;
  return weights;
}

function heaviest(weights: Float64Array): number {
  let best = 0;
  for (let cell = 1; cell < weights.length; cell++) if (weights[cell]! > weights[best]!) best = cell;
  return best;
}

/** The misses to come, summed by weight, on firing at `first` and from then on always at the likeliest square. */
function missesToCome(all: readonly Remains[], answers: Answers, budget: Budget, first?: number): number {
  const weights = weightsOf(all);
  let misses = 0;
  for (let left = all, cell = first; left.length > 1 && budget.steps >= 0; cell = undefined) {
    budget.steps -= weights.length + left.length * left[0]!.cells.length;
    cell ??= heaviest(weights);
    const missed: Remains[] = [];
    const byAnswer: (Remains[] | undefined)[] = [];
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
      if (rest.cells.length === 0) continue;
      const answer = answers(ship, !rest.ships.includes(ship));
      byAnswer[answer] ??= [];
      byAnswer[answer].push(rest);
    }
    for (const group of byAnswer)
      if (group && group.length > 1) misses += missesToCome(group, answers, budget);
    left = missed;
  }
  return misses;
}

function remainsOfAll(
  { chart, rules }: Sight,
  position: Position,
  fleets: readonly (readonly number[])[],
  beliefs: readonly Belief[],
): readonly Remains[] {
  const fired = new Set(chart.map(({ square }) => indexOf(square, rules)));
  const chances = fleets.map((fleet) =>
    beliefs.reduce(
      (sum, belief) => sum + (belief.chance * weightOf(position.tables, fleet, belief)) / belief.whole,
      0,
    ),
  );
  const unit = chances.reduce((a, b) => Math.max(a, b)) / GREATEST_WEIGHT;
  return fleets.map((fleet, i): Remains => {
    const cells: number[] = [];
    const ships: number[] = [];
    for (const placement of fleet) {
      for (const cell of position.tables.cells[placement]!) {
        if (fired.has(cell)) continue;
        cells.push(cell);
        ships.push(placement);
      }
    }
    return { cells, ships, weight: Math.ceil(chances[i]! / unit) };
  });
}

/**
 * Plays the game out against every possible fleet from each of the likeliest squares, and gives those that miss least.
 * With too few steps to play, it gives the likeliest square; with too few to list the fleets, nothing.
 */
export function endgameShots(
  sight: Sight,
  position: Position,
  beliefs: readonly Belief[],
): readonly Square[] | undefined {
  const fleets = fleetsIn(position, sight.rules.spacing, { steps: LISTING_STEPS });
  if (!fleets?.length || fleets.length > MOST_FLEETS) return undefined;
  const squares = squaresOn(sight.rules);
  const all = remainsOfAll(sight, position, fleets, beliefs);
  const certain = all[0]!.cells.filter((cell) => all.every(({ cells }) => cells.includes(cell)));
  if (certain.length > 0) return certain.map((cell) => squares[cell]!);
  const weights = weightsOf(all);
  const cellOf = (square: Square): number => indexOf(square, sight.rules);
  const answers = answersIn(position, sight);
  const likeliest = squares
    .filter((_, cell) => weights[cell]! > 0)
    .toSorted((a, b) => weights[cellOf(b)]! - weights[cellOf(a)]!)
    .slice(0, SQUARES_TRIED);
  const budget: Budget = { steps: PLAYING_STEPS };
  const best = bestOf(likeliest, (square) => -missesToCome(all, answers, budget, cellOf(square)));
  return budget.steps < 0 ? likeliest.slice(0, 1) : best;
}
