import type Phaser from "phaser";
import { seeded } from "../../../../engine";
import {
  addPicture,
  DEPTH,
  glow,
  outline,
  type Picture,
  type Sprite,
  withStops,
} from "../../../../platform/canvas/art/picture";
import { faded, type Point, type Screen } from "../../../../platform/layout";
import { WAVE } from "./art";

const CRESTS = 36;
const SUNRISE_MS = 1800;

/** Measured in pixels. It stays dark, since the counts and the heading stand on it. */
function waterPicture(light: "seaGrid" | "dawn", width: number, height: number): Picture {
  return {
    name: `open-sea-${light}`,
    width,
    height,
    paint(pen) {
      const [random, unit] = [seeded(4), Math.max(width, height) / 100];
      pen.resetTransform();
      pen.fillStyle = withStops(pen.createLinearGradient(0, 0, 0, height), [
        [0, light === "dawn" ? "ember" : "deepSea", 1],
        [0.5, light === "dawn" ? "twilight" : "dusk", 1],
        [1, "panel", 1],
      ]);
      pen.fillRect(0, 0, width, height);
      pen.fillStyle = faded("night", light === "dawn" ? 0.4 : 0);
      pen.fillRect(0, 0, width, height);
      for (let wave = 0; wave < 600; wave++) {
        const [x, near] = [random() * width, random()];
        const [y, reach] = [near * height, unit * (0.8 + 2.4 * near) * (0.5 + random())];
        pen.beginPath();
        pen.moveTo(x - reach, y);
        pen.bezierCurveTo(x, y - reach * 0.3, x, y + reach * 0.2, x + reach, y - reach * 0.05);
        outline(pen, unit * (0.08 + 0.14 * near), wave % 2 ? light : "night", wave % 2 ? 0.1 : 0.25);
      }
      pen.translate(width / 2, 0);
      glow(pen, unit * 45, [
        [0, light, 0.14],
        [1, light, 0],
      ]);
    },
  };
}

/** The water behind the whole screen: moonlit, until the sun comes up on a solved puzzle. */
export class OpenSea {
  private readonly crests: readonly (Point & { readonly image: Sprite })[];
  private readonly width: number;
  private readonly height: number;
  private sunrise: Sprite | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    { size, ratio }: Screen,
  ) {
    this.width = Math.round(size.width * ratio);
    this.height = Math.round(size.height * ratio);
    this.addWater("seaGrid");
    const random = seeded(7);
    this.crests = Array.from({ length: CRESTS }, () => {
      const at = { x: random() * this.width, y: random() * this.height };
      return { ...at, image: addPicture(scene, WAVE, 56 * ratio, at).setDepth(DEPTH.sea - 1) };
    });
  }

  showSunrise(isGradual: boolean): void {
    if (this.sunrise) return;
    this.sunrise = this.addWater("dawn");
    if (isGradual)
      this.scene.tweens.add({ targets: this.sunrise.setAlpha(0), alpha: 1, duration: SUNRISE_MS });
  }

  move(time: number): void {
    for (const [i, { image, x, y }] of this.crests.entries()) {
      const phase = time / 1700 + i * 2.4;
      image
        .setPosition(x - Math.cos(phase) * image.width * 0.3, y)
        .setAlpha(Math.max(0, Math.sin(phase)) * 0.3);
    }
  }

  private addWater(light: "seaGrid" | "dawn"): Sprite {
    const picture = waterPicture(light, this.width, this.height);
    return addPicture(this.scene, picture, 1, { x: 0, y: 0 })
      .setOrigin(0)
      .setDepth(DEPTH.sea - 2);
  }
}
