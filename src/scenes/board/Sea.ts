import type Phaser from "phaser";
import { SIDES, SIZE } from "../../engine";
import { type Colour, type Grid, gridRect, middleOf } from "../../layout";
import { addPicture, bake } from "../art/picture";
import {
  borderPicture,
  DRIFT,
  RIPPLES,
  type Sonar,
  SUNLIT_SEA,
  sonarSeaPicture,
  sweepPicture,
} from "../art/water";

export type SeaLook = "sunlit" | Sonar;

const SWEEP_MS = 4800;

/** A board's water, grid lines and border. */
export class Sea {
  private readonly ripples: Phaser.GameObjects.Image | undefined;
  private readonly sweep: Phaser.GameObjects.Image | undefined;
  private readonly border: readonly Phaser.GameObjects.Image[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    look: SeaLook,
  ) {
    const sunlit = look === "sunlit";
    addPicture(scene, sunlit ? SUNLIT_SEA : sonarSeaPicture(look), grid.cell, grid).setOrigin(0);
    // Still ripples are baked into the water; one more layer drifting over them makes it shimmer.
    this.ripples = sunlit ? addPicture(scene, RIPPLES, grid.cell, grid).setOrigin(0) : undefined;
    this.sweep = sunlit
      ? undefined
      : addPicture(scene, sweepPicture(look), grid.cell, middleOf(gridRect(grid))).setOrigin(0, 1);
    const { x, y } = middleOf(gridRect(grid));
    const half = (grid.cell * SIZE) / 2;
    this.border = SIDES.map(([across, down]) =>
      addPicture(scene, borderPicture("edge", false), grid.cell, { x: x + across * half, y: y + down * half })
        .setOrigin(0.5, 1)
        .setRotation(Math.atan2(across, -down)),
    );
  }

  /** Makes the border glow, or not. */
  light(colour: Colour | undefined): void {
    const texture = bake(this.scene, borderPicture(colour ?? "edge", colour !== undefined), this.grid.cell);
    for (const side of this.border) side.setTexture(texture);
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
