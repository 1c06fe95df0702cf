import type Phaser from "phaser";
import { SHIPS, type Ship, shipsIn, sunkShips } from "../../engine";
import { visibleShips, type Waters } from "../../game";
import type { Grid } from "../../layout";
import { addPicture } from "../art/picture";
import { shipPicture } from "../art/ships";
import { DEPTH } from "./depth";
import { type Pose, poseOf, riding } from "./pose";

interface Hull {
  readonly image: Phaser.GameObjects.Image;
  readonly pose: Pose;
  readonly sunk: boolean;
}

const LIST = 3;

/** The ships and wrecks that can be seen on a board. */
export class Ships {
  private readonly hulls = new Map<Ship, Hull>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {}

  /** Changes take `duration` milliseconds to play out. */
  show(waters: Waters, duration: number): void {
    const sunkNow = sunkShips(waters.shots);
    const placedShips = shipsIn(visibleShips(waters));
    for (const ship of SHIPS) {
      const placedShip = placedShips.find((each) => each.ship === ship);
      const sunk = sunkNow.includes(ship);
      const old = this.hulls.get(ship);
      if (old && placedShip && old.sunk === sunk) continue;
      if (old) this.scene.tweens.killTweensOf(old.image);
      old?.image.destroy();
      this.hulls.delete(ship);
      if (!placedShip) continue;

      const pose = poseOf(this.grid, ship, placedShip);
      const image = this.add(ship, pose, sunk);
      this.hulls.set(ship, { image, pose, sunk });
      if (duration > 0 && sunk) this.sink(ship, pose, image, duration);
      else if (duration > 0) this.surface(ship, image, duration);
    }
  }

  ride(time: number): void {
    for (const [ship, { image, pose, sunk }] of this.hulls) {
      if (sunk) continue;
      const { x, y, angle } = riding(pose, ship, this.grid.cell, time);
      image.setPosition(x, y).setAngle(angle);
    }
  }

  private add(ship: Ship, pose: Pose, sunk: boolean): Phaser.GameObjects.Image {
    return addPicture(this.scene, shipPicture(ship, sunk ? "wreck" : "afloat"), this.grid.cell, pose)
      .setAngle(pose.angle + (sunk ? LIST : 0))
      .setDepth(DEPTH.ships);
  }

  private sink(ship: Ship, pose: Pose, wreck: Phaser.GameObjects.Image, duration: number): void {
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

  private surface(ship: Ship, image: Phaser.GameObjects.Image, duration: number): void {
    this.scene.tweens.add({
      targets: image.setAlpha(0).setScale(0.8),
      alpha: 1,
      scale: 1,
      delay: (SHIPS.indexOf(ship) * duration) / 8,
      duration: duration / 2,
      ease: "Back.easeOut",
    });
  }
}
