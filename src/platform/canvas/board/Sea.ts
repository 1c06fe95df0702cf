import type Phaser from "phaser";
import { SIDES, type Square } from "../../../engine";
import { type Colour, type Grid, gridRect, middleOf } from "../../layout";
import { islandsPicture } from "../art/islands";
import { addPicture, bake, type Sprite } from "../art/picture";
import {
  borderPicture,
  DRIFT,
  ripplesPicture,
  type SeaLook,
  sonarSeaPicture,
  sunlitSeaPicture,
  sweepPicture,
} from "../art/water";

const SWEEP_MS = 4800;

/** A board's water, grid lines, land and border. */
export class Sea {
  private readonly ripples: Sprite | undefined;
  private readonly sweep: Sprite | undefined;
  private readonly border: readonly { readonly image: Sprite; readonly length: number }[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    land: readonly Square[],
    look: SeaLook,
  ) {
    const { cell, columns, rows } = grid;
    const area = gridRect(grid);
    const middle = middleOf(area);
    const sunlit = look === "sunlit";
    addPicture(scene, sunlit ? sunlitSeaPicture(grid) : sonarSeaPicture(grid, look), cell, grid).setOrigin(0);
    // Still ripples are baked into the water; one more layer drifting over them makes it shimmer.
    this.ripples = sunlit ? addPicture(scene, ripplesPicture(grid), cell, grid).setOrigin(0) : undefined;
    if (land.length > 0)
      addPicture(scene, islandsPicture({ columns, rows, land }, look), cell, grid).setOrigin(0);
    this.sweep = sunlit
      ? undefined
      : addPicture(scene, sweepPicture(grid, look), cell, middle).setOrigin(0, 1);
    this.border = SIDES.map(([across, down]) => {
      const length = across === 0 ? columns : rows;
      const at = { x: middle.x + (across * area.width) / 2, y: middle.y + (down * area.height) / 2 };
      const image = addPicture(scene, borderPicture(length, "edge", false), cell, at);
      return { length, image: image.setOrigin(0.5, 1).setRotation(Math.atan2(across, -down)) };
    });
  }

  /** Makes the border glow, or not. */
  light(colour: Colour | undefined): void {
    for (const { image, length } of this.border)
      image.setTexture(
        bake(this.scene, borderPicture(length, colour ?? "edge", colour !== undefined), this.grid.cell),
      );
  }

  move(time: number, rippling: boolean): void {
    const { x, y, cell, columns, rows } = this.grid;
    // The picture slides under a window that stays on the board.
    const left = cell * DRIFT * (1 + Math.sin(time / 3100) * 0.95);
    const top = cell * DRIFT * (1 + Math.cos(time / 4700) * 0.6);
    this.ripples?.setCrop(left, top, cell * columns, cell * rows).setPosition(x - left, y - top);
    this.ripples?.setAlpha(0.36 + 0.12 * Math.sin(time / 1100)).setVisible(rippling);
    this.sweep?.setRotation((time / SWEEP_MS) * 2 * Math.PI);
  }
}
