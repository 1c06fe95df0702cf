import type Phaser from "phaser";
import {
  type Chart,
  lengthOf,
  type PlacedShip,
  type Placement,
  SHIP_IDS,
  type Ship,
  type ShipId,
  STEPS,
  shipsIn,
} from "../../../engine";
import { isSunk, visibleShips, type Waters } from "../../board/waters";
import { centreOf, type Grid, type Point } from "../../layout";
import { addPicture, DEPTH, type Sprite } from "../art/picture";
import { shipPicture } from "../art/ships";

interface Hull {
  readonly id: ShipId;
  readonly image: Sprite;
  readonly pose: Pose;
  readonly sunk: boolean;
}

const LIST = 3;

/** The ships and wrecks that can be seen on a board. */
export class Ships {
  /** By their squares, since twins are numbered afresh when a hidden fleet is shown. */
  private readonly hulls = new Map<string, Hull>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {}

  /** Changes take `duration` milliseconds to play out. */
  show(waters: Waters, duration: number): void {
    this.showFleet(shipsIn(visibleShips(waters)), waters.shots, duration);
  }

  showFleet(fleet: readonly (PlacedShip & { readonly id: ShipId })[], shots: Chart, duration: number): void {
    const ships = new Map(fleet.map((ship) => [ship.squares.join(), ship]));
    for (const [key, { image, sunk }] of this.hulls) {
      const ship = ships.get(key);
      if (ship && isSunk(ship, shots) === sunk) continue;
      this.scene.tweens.killTweensOf(image);
      image.destroy();
      this.hulls.delete(key);
    }
    for (const [i, [key, placed]] of [...ships].entries()) {
      if (this.hulls.has(key)) continue;
      const { id, ship } = placed;
      const [pose, sunk] = [poseOf(this.grid, id, placed), isSunk(placed, shots)];
      const image = this.add(ship, pose, sunk);
      this.hulls.set(key, { id, image, pose, sunk });
      if (duration > 0 && sunk) this.sink(ship, pose, image, duration);
      else if (duration > 0) this.surface(image, i / ships.size, duration);
    }
  }

  ride(time: number): void {
    for (const { id, image, pose, sunk } of this.hulls.values()) {
      if (sunk) continue;
      const { x, y, angle } = riding(pose, id, this.grid.cell, time);
      image.setPosition(x, y).setAngle(angle);
    }
  }

  private add(ship: Ship, pose: Pose, sunk: boolean): Sprite {
    return addPicture(this.scene, shipPicture(ship, sunk ? "wreck" : "afloat"), this.grid.cell, pose)
      .setAngle(pose.angle + (sunk ? LIST : 0))
      .setDepth(DEPTH.ships);
  }

  private sink(ship: Ship, pose: Pose, wreck: Sprite, duration: number): void {
    const dying = this.add(ship, pose, false);
    const settle = { delay: duration * 0.3, duration: duration * 0.7, ease: "Sine.easeInOut" };
    this.scene.tweens.add({ targets: wreck.setAlpha(0), alpha: 1, ...settle });
    this.scene.tweens.add({
      targets: dying,
      angle: pose.angle + 2.5 * LIST,
      scaleY: 0.6,
      alpha: 0,
      onComplete: () => dying.destroy(),
      ...settle,
    });
  }

  /** `order` runs from 0 to 1 along the fleet. */
  private surface(image: Sprite, order: number, duration: number): void {
    this.scene.tweens.add({
      targets: image.setAlpha(0).setScale(0.8),
      alpha: 1,
      scale: 1,
      delay: order * duration * 0.625,
      duration: duration / 2,
      ease: "Back.easeOut",
    });
  }
}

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
