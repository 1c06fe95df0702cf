import type Phaser from "phaser";
import { SIZE } from "../../engine";
import { type Colour, type Grid, gridRect, middleOf, rgb } from "../../layout";
import { addPicture } from "../art/picture";
import { DRIFT, RIPPLES, SONAR_SEA, SUNLIT_SEA, SWEEP } from "../art/water";

export type SeaLook = "sunlit" | "sonar";

export const SWEEP_MS = 4800;

/** A board's water, grid lines and border. */
export class Sea {
  private readonly ripples: readonly Phaser.GameObjects.Image[];
  private readonly sweep: Phaser.GameObjects.Image | undefined;
  private readonly border: Phaser.GameObjects.Graphics;

  constructor(
    scene: Phaser.Scene,
    private readonly grid: Grid,
    private readonly look: SeaLook,
  ) {
    const sunlit = look === "sunlit";
    addPicture(scene, sunlit ? SUNLIT_SEA : SONAR_SEA, grid.cell, grid).setOrigin(0);
    this.ripples = RIPPLES.slice(0, sunlit ? 2 : 1).map((ripples) =>
      addPicture(scene, ripples, grid.cell, grid).setOrigin(0),
    );
    this.sweep = sunlit
      ? undefined
      : addPicture(scene, SWEEP, grid.cell, middleOf(gridRect(grid))).setOrigin(0, 1);
    this.border = scene.add.graphics();
    this.light(undefined);
    this.move(0);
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

  move(time: number): void {
    const { x, y, cell } = this.grid;
    this.ripples.forEach((layer, i) => {
      const phase = time / 2600 + i * Math.PI;
      // The picture slides under a window that stays on the board.
      const left = cell * DRIFT * (1 + Math.sin(phase * 0.7) * 0.95);
      const top = cell * DRIFT * (1 + Math.cos(phase * 0.45) * 0.6);
      layer.setCrop(left, top, cell * SIZE, cell * SIZE).setPosition(x - left, y - top);
      layer.setAlpha(this.look === "sunlit" ? 0.3 + 0.16 * Math.sin(phase * 2.1) : 0.1);
    });
    this.sweep?.setRotation((time / SWEEP_MS) * 2 * Math.PI);
  }
}
