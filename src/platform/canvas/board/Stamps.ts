import type Phaser from "phaser";
import type { Square } from "../../../engine";
import { centreOf, type Grid } from "../../layout";
import { addPicture, type Picture, type Sprite } from "../art/picture";

/** One picture, shown on a changing set of squares. */
export class Stamps {
  private readonly images = new Map<Square, Sprite>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    private readonly picture: Picture,
    private readonly depth: number,
  ) {}

  show(squares: readonly Square[], angle = 0): void {
    const { scene, grid, picture, images } = this;

    for (const square of squares.filter((each) => !images.has(each))) {
      images.set(square, addPicture(scene, picture, grid.cell, centreOf(grid, square)).setDepth(this.depth));
    }
    for (const [square, image] of images) image.setVisible(squares.includes(square)).setAngle(angle);
  }
}
