import { type Square, shipsIn, stepsBetween } from "../../engine";
import type { Command } from "../../platform/command";
import { echoesOf, knowledgeOf } from "./rules/knowledge";
import type { Patrol } from "./rules/patrol";

/** How many echoes it gathers before it closes in. */
const ECHOES = 2;

/**
 * The next move of the attract loop's show: echoes, a hit on a diamond, and a plot. It is staged, and looks at the
 * fleet, so that a few seconds always hold all three.
 */
export function demoMove({ sea, fleet, stage }: Patrol): Command | undefined {
  if (stage !== "sea") return undefined;
  const { open } = knowledgeOf(sea);
  const afloat = shipsIn(fleet).filter(({ squares }) => squares.some((square) => open.includes(square)));
  const wounded = afloat.find(({ squares }) => squares.some((square) => !open.includes(square)));
  if (wounded) return { type: "plot", ship: wounded.ship, placement: wounded };
  const hulls = afloat.flatMap(({ squares }) => squares);
  const echoes = echoesOf(sea).filter(({ isSpent }) => !isSpent);
  const hit = echoes.flatMap(({ diamond }) => diamond).find((square) => hulls.includes(square));
  const offTwo = (square: Square): number =>
    Math.abs(Math.min(...hulls.map((hull) => stepsBetween(square, hull))) - 2);
  const [probe] = open.filter((square) => !hulls.includes(square)).toSorted((a, b) => offTwo(a) - offTwo(b));
  const square = (echoes.length < ECHOES ? probe : hit) ?? hulls[0];
  return square && { type: "fire", squares: [square] };
}
