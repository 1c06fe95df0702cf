import type { Odds, Random, Spacing } from "../engine";
import { sumBySquare } from "./placements";
import { orderingsOf, type Position } from "./position";
import { sample } from "./sample";

const BUDGET = 20_000;

export function sampledOdds(position: Position, spacing: Spacing, random: Random): Odds {
  const { tables } = position;
  const weights = new Float64Array(tables.placements.length).fill(1);
  const { total, byPlacement } = sample(position, {
    weights,
    touching: spacing === "touch" ? 1 : 0,
    budget: BUDGET,
    random,
  });
  const orderings = orderingsOf(position);
  return {
    fleets: Math.round(total / orderings),
    onSquare: sumBySquare(tables, byPlacement).map((n) => Math.round(n / orderings)),
    exact: false,
  };
}
