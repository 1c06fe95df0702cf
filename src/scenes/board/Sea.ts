import type Phaser from "phaser";
import { SIZE } from "../../engine";
import { type Colour, type Grid, gridRect, middleOf, rgb } from "../../layout";
import { addPicture } from "../art/picture";
import { DRIFT, RIPPLES, SONAR_SEA, SUNLIT_SEA, SWEEP } from "../art/water";

export type SeaLook = "sunlit" | "sonar";

const SWEEP_MS = 4800;

/** A board's water, grid lines and border. */
export class Sea {
  private readonly ripples: Phaser.GameObjects.Image | undefined;
  private readonly sweep: Phaser.GameObjects.Image | undefined;
  private readonly border: Phaser.GameObjects.Graphics;

  constructor(
    scene: Phaser.Scene,
    private readonly grid: Grid,
    look: SeaLook,
  ) {
    const sunlit = look === "sunlit";
    addPicture(scene, sunlit ? SUNLIT_SEA : SONAR_SEA, grid.cell, grid).setOrigin(0);
    // Still ripples are baked into the water; one more layer drifting over them makes it shimmer.
    this.ripples = sunlit ? addPicture(scene, RIPPLES, grid.cell, grid).setOrigin(0) : undefined;
    this.sweep = sunlit
      ? undefined
      : addPicture(scene, SWEEP, grid.cell, middleOf(gridRect(grid))).setOrigin(0, 1);
    this.border = scene.add.graphics();
    this.light(undefined);
  }

  /** Makes the border glow, or not. */
  light(colour: Colour | undefined): void {
    const { x, y, width, height } = gridRect(this.grid);
    const line = Math.max(1, Math.round(this.grid.cell / 24));
    const alphas = colour ? [1, 0.28, 0.16, 0.09, 0.04] : [1];
    this.border.clear();
    alphas.forEach((alpha, ring) => {
      const out = line * (ring + 0.5);
      this.border.lineStyle(line, rgb(colour ?? "edge"), alpha);
      this.border.strokeRect(x - out, y - out, width + 2 * out, height + 2 * out);
    });
  }

  move(time: number, rippling: boolean): void {
    const { x, y, cell } = this.grid;
    // The picture slides under a window that stays on the board.
    const left = cell * DRIFT * (1 + Math.sin(time / 3100) * 0.95);
    const top = cell * DRIFT * (1 + Math.cos(time / 4700) * 0.6);
    this.ripples?.setCrop(left, top, cell * SIZE, cell * SIZE).setPosition(x - left, y - top);
    this.ripples?.setAlpha(0.36 + 0.12 * Math.sin(time / 1100)).setVisible(rippling);
    this.sweep?.setRotation((time / SWEEP_MS) * 2 * Math.PI);
  }
}
