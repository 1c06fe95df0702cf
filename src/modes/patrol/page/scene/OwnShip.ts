import type Phaser from "phaser";
import { FLASH, SMOKE } from "../../../../platform/canvas/art/particles";
import { addPicture, type Sprite } from "../../../../platform/canvas/art/picture";
import { TALLNESS } from "../../../../platform/canvas/art/warship";
import type { Point, Rect } from "../../../../platform/layout";
import { nightPicture, OWN_SHIP, WATERLINE } from "./pictures";

/** Where fires break out as the hull falls: forward of the middle and up, in ship's lengths. */
const FIRES = [
  [-0.12, 0.09],
  [0.22, 0.06],
  [-0.32, 0.05],
  [0.04, 0.14],
  [0.36, 0.05],
] as const;
const PUFFS = 3;
const SINKING_MS = 1300;

interface Fire {
  readonly at: Point;
  readonly blaze: Sprite;
  readonly smoke: readonly Sprite[];
}

/** The player's ship at night. It burns more as the hull falls, and sinks when it is lost. */
export class OwnShip {
  readonly length: number;
  private readonly waterline: Point;
  private readonly ship: Sprite;
  private readonly fires: readonly Fire[];
  /** Each runs from 0 to 1. */
  private damage = 0;
  private sunk = 0;
  private isLost = false;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly area: Rect,
  ) {
    const length = Math.min(area.width * 0.86, (area.height * 0.72) / TALLNESS);
    const waterline = { x: area.x + area.width / 2, y: area.y + area.height * WATERLINE };
    addPicture(scene, nightPicture(area, "sky"), 1, area).setOrigin(0);
    this.ship = addPicture(scene, OWN_SHIP, length, waterline).setOrigin(0.5, 1);
    this.fires = FIRES.map(([forward, up]) => {
      const at = { x: waterline.x + forward * length, y: waterline.y - up * length };
      const smoke = Array.from({ length: PUFFS }, () => addPicture(scene, SMOKE, length * 0.2, at));
      return { at, smoke, blaze: addPicture(scene, FLASH, length * 0.075, at) };
    });
    addPicture(scene, nightPicture(area, "water"), 1, area).setOrigin(0);
    this.length = length;
    this.waterline = waterline;
  }

  /** Where a shell does this much damage: at the newest fire. */
  struckAt(damage: number): Point {
    return this.fires[Math.max(0, Math.ceil(damage * FIRES.length) - 1)]?.at ?? this.waterline;
  }

  /** Changes after `delay` milliseconds, or at once without one. */
  show(damage: number, isLost: boolean, delay: number | undefined): void {
    const { tweens } = this.scene;
    const sunk = Number(isLost);
    if (delay === undefined) Object.assign(this, { damage, sunk });
    else {
      tweens.add({ targets: this, damage, delay, duration: 200 });
      if (isLost && !this.isLost)
        tweens.add({ targets: this, sunk, delay, duration: SINKING_MS, ease: "Quad.easeIn" });
    }
    this.isLost = isLost;
  }

  move(time: number): void {
    const { ship, length, waterline, damage, sunk, area } = this;
    const depth = length * (0.006 + 0.004 * Math.sin(time / 1100) + 0.012 * damage + TALLNESS * 0.72 * sunk);
    ship.setY(waterline.y + depth).setRotation(0.006 * Math.sin(time / 1400) - 0.03 * damage - 0.06 * sunk);
    // The water hides only so much of it, and the rest must not show under the picture.
    ship.setCrop(0, 0, ship.width, ship.height - Math.max(0, depth - area.height * 0.06));
    this.fires.forEach(({ at, blaze, smoke }, i) => {
      const heat = Math.min(1, Math.max(0, damage * FIRES.length - i));
      const strength = heat > 0 ? (0.55 + 0.45 * heat) * (1 - sunk) : 0;
      blaze.setAlpha(strength).setY(Math.min(waterline.y, at.y + depth));
      blaze.setScale(strength, strength * (1.15 + 0.12 * Math.sin(time / 130 + 2 * i)));
      smoke.forEach((puff, j) => {
        const life = (time / 3200 + (j + 0.4) / PUFFS + i * 0.13) % 1;
        const rise = Math.min(length * 0.3, at.y - area.y - length * 0.1);
        puff.setPosition(at.x - life ** 2 * length * 0.1, at.y - life * rise).setScale(0.35 + 0.65 * life);
        puff.setAlpha(strength * Math.min(1, 6 * life, 2 * (1 - life)));
      });
    });
  }
}
