import { ARSENAL, type LaneWeapon, type SquareWeapon } from "./arsenal";
import { type Board, isOnBoard, isWater, squaresOn } from "./board";
import { type Chart, shotAt } from "./chart";
import { type Clue, holds } from "./clues";
import { type Fleet, shipAt } from "./fleet";
import { columnOf, rowOf, type Square } from "./square";

export const EDGES = ["left", "right", "top", "bottom"] as const;
export type Edge = (typeof EDGES)[number];

/** One use of a weapon. A lane's `line` is its row or column, counted from zero. */
export type Launch =
  | { readonly weapon: SquareWeapon; readonly square: Square }
  | { readonly weapon: LaneWeapon; readonly edge: Edge; readonly line: number };

/** What a ping found: how many of these squares, unexplored at the time, have a ship. */
export interface Sounding extends Clue {
  readonly centre: Square;
  readonly count: number;
}

export const soundingOf = (centre: Square, squares: readonly Square[], count: number): Sounding => ({
  centre,
  squares,
  count,
  least: count,
  most: count,
});

export const runsAlongRow = (edge: Edge): boolean => edge === "left" || edge === "right";

/** The squares that a weapon passes over, fired at or not, in order. A lane ends at the first land. */
export function pathOf(launch: Launch, board: Board): readonly Square[] {
  if ("edge" in launch) {
    const { edge, line } = launch;
    const lane = squaresOn(board).filter(
      (square) => (runsAlongRow(edge) ? rowOf : columnOf)(square) === line,
    );
    const run = edge === "left" || edge === "top" ? lane : lane.toReversed();
    const land = run.findIndex((square) => !isWater(square, board));
    return land < 0 ? run : run.slice(0, land);
  }
  if (!isOnBoard(launch.square, board)) return [];
  const { covers } = ARSENAL[launch.weapon];
  const radius = (covers.length - 1) / 2;
  const [left, top] = [columnOf(launch.square) - radius, rowOf(launch.square) - radius];
  return squaresOn(board).filter(
    (square) => covers[rowOf(square) - top]?.[columnOf(square) - left] === "#" && isWater(square, board),
  );
}

/** The unexplored squares that a weapon could reach. */
export const reachOf = (launch: Launch, chart: Chart, board: Board): readonly Square[] =>
  pathOf(launch, board).filter((square) => !shotAt(chart, square));

export const countOn = (fleet: Fleet, squares: readonly Square[]): number =>
  squares.filter((square) => shipAt(fleet, square)).length;

export const firstFalseSounding = (fleet: Fleet, soundings: readonly Sounding[]): Sounding | undefined =>
  soundings.find((sounding) => !holds(sounding, fleet));
