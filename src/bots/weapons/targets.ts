import {
  cached,
  EDGES,
  type Edge,
  isLaneWeapon,
  type Launch,
  pathOf,
  runsAlongRow,
  type Square,
  squaresOn,
  type Variant,
  variantKey,
  WEAPONS,
  type Weapon,
} from "../../engine";
import type { Situation } from "./armed";

export interface Target {
  readonly launch: Launch;
  /** In the order that the weapon takes them. */
  readonly squares: readonly Square[];
}

const targetsOn = cached(variantKey, (board: Variant): readonly Target[] =>
  WEAPONS.flatMap((weapon): Launch[] => {
    if (!isLaneWeapon(weapon)) return squaresOn(board).map((square) => ({ weapon, square }));
    const lanes = (edge: Edge): number => (runsAlongRow(edge) ? board.rows : board.columns);
    return EDGES.flatMap((edge) =>
      Array.from({ length: lanes(edge) }, (_, line) => ({ weapon, edge, line })),
    );
  }).map((launch) => ({ launch, squares: pathOf(launch, board) })),
);

/** Every way to aim a weapon that reaches a square still in doubt, with those squares. */
export function targetsFor(weapon: Weapon, { chart, rules }: Situation): readonly Target[] {
  const known = new Set(chart.map(({ square }) => square));
  return targetsOn(rules)
    .filter(({ launch }) => launch.weapon === weapon)
    .map(({ launch, squares }) => ({ launch, squares: squares.filter((square) => !known.has(square)) }))
    .filter(({ squares }) => squares.length > 0);
}
