import { lengthOf, type Placement, SHIP_IDS, type ShipId, STEPS } from "../../../engine";
import { centreOf, type Grid, type Point } from "../../layout";

export interface Pose extends Point {
  readonly angle: number;
}

/** Where the middle of a ship's picture goes, and how it is turned. */
export function poseOf(grid: Grid, ship: ShipId, { from, direction }: Placement): Pose {
  const { x, y } = centreOf(grid, from);
  const [columns, rows] = STEPS[direction];
  const reach = ((lengthOf(ship) - 1) / 2) * grid.cell;
  return { x: x + columns * reach, y: y + rows * reach, angle: rows * 90 };
}

/** The pose, riding the swell. Each ship is out of step with the others. */
export function riding({ x, y, angle }: Pose, ship: ShipId, cell: number, time: number): Pose {
  const phase = time / 900 + SHIP_IDS.indexOf(ship) * 1.7;
  return {
    x: x + Math.cos(phase * 0.8) * cell * 0.015,
    y: y + Math.sin(phase) * cell * 0.025,
    angle: angle + (Math.sin(phase * 0.7) * 2.2) / lengthOf(ship),
  };
}
