import { countFleets, fleetGraph, indexOf, type Odds, type Spacing, squaresOn } from "../engine";
import { keptApart, type Position } from "./position";

/** About a third of a second. */
const MOST_STEPS = 2_000_000;

/** Exact odds for a crowded board, unless it has too much room or too many states. */
export function sweptOdds(given: Position, spacing: Spacing): Odds | undefined {
  const { tables, ships, hits } = spacing === "apart" ? keptApart(given) : given;
  const squares = squaresOn(tables.variant);
  const twins = [...new Set(ships)].map((ship) => ({
    count: ships.filter((each) => each === ship).length,
    places: ship.map((placement) => tables.placements[placement]!),
  }));
  const graph = fleetGraph(
    twins,
    hits.map((cell) => squares[cell]!),
    spacing,
    MOST_STEPS,
  );
  if (!graph) return undefined;
  const { fleets, byShip } = countFleets(graph);
  const onSquare = squares.map(() => 0);
  graph.ships.forEach((ship, i) => {
    for (const square of ship.squares) onSquare[indexOf(square, tables.variant)]! += byShip[i]!;
  });
  return { fleets, onSquare, exact: Number.isSafeInteger(fleets) };
}
