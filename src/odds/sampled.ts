import type { Odds, Random, Spacing } from "../engine";
import { sumBySquare } from "./placements";
import { orderingsOf, type Position } from "./position";
import { isDiamond, type Quota } from "./quotas";
import { sample } from "./sample";

/** A sample costs about its ships times their placements. Crowded boards have few placements, and need more samples. */
const budgetFor = ({ tables, ships }: Position): number =>
  Math.min(30_000, Math.max(10_000, 120e6 / (ships.length * tables.placements.length)));

/** Diamonds come on nearly every move, so a fleet of the usual size gets a quicker sample. */
const FOR_DIAMONDS = { mostShips: 5, budget: 5000 };

export function sampledOdds(
  position: Position,
  spacing: Spacing,
  random: Random,
  quotas: readonly Quota[] = [],
): Odds {
  const { tables } = position;
  const isQuick = position.ships.length <= FOR_DIAMONDS.mostShips && quotas.some(isDiamond);
  const weights = new Float64Array(tables.placements.length).fill(1);
  const { total, byPlacement } = sample(position, {
    weights,
    touching: spacing === "touch" ? 1 : 0,
    budget: isQuick ? FOR_DIAMONDS.budget : budgetFor(position),
    quotas,
    random,
  });
  const orderings = orderingsOf(position);
  return {
    fleets: Math.round(total / orderings),
    onSquare: sumBySquare(tables, byPlacement).map((n) => Math.round(n / orderings)),
    exact: false,
  };
}
