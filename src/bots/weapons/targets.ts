import {
  cached,
  EDGES,
  type Launch,
  pathOf,
  runsAlongRow,
  type Square,
  squaresOn,
  type Variant,
  variantKey,
  type Weapon,
} from "../../engine";
import type { Situation } from "./armed";

export interface Target {
  readonly launch: Launch;
  /** In the order that the weapon takes them. */
  readonly squares: readonly Square[];
}

const targetsOn = cached(variantKey, (board: Variant): readonly Target[] =>
  [
    ...squaresOn(board).flatMap((square): Launch[] => [
      { weapon: "sonar", square },
      { weapon: "strike", square },
    ]),
    ...EDGES.flatMap((edge) =>
      Array.from(
        { length: runsAlongRow(edge) ? board.rows : board.columns },
        (_, line): Launch => ({ weapon: "torpedo", edge, line }),
      ),
    ),
  ].map((launch) => ({ launch, squares: pathOf(launch, board) })),
);

/** Every way to aim a weapon that reaches a square still in doubt, with those squares. */
export function targetsFor(weapon: Weapon, { chart, rules }: Situation): readonly Target[] {
  const known = new Set(chart.map(({ square }) => square));
  return targetsOn(rules)
    .filter(({ launch }) => launch.weapon === weapon)
    .map(({ launch, squares }) => ({ launch, squares: squares.filter((square) => !known.has(square)) }))
    .filter(({ squares }) => squares.length > 0);
}
