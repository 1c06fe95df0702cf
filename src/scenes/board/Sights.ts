import type Phaser from "phaser";
import { COLUMNS, columnOf, ROWS, rowOf, SIZE, type Square } from "../../engine";
import { centreOf, type Grid, PALETTE, rgb } from "../../layout";
import { RETICLE } from "../art/marks";
import { addLabel, addPicture } from "../art/picture";
import { DEPTH } from "./depth";

const GLIDE_MS = 45;

/** A board's axis labels, and the reticle that lights up a row and a column. */
export class Sights {
  private readonly columns: readonly Phaser.GameObjects.Text[];
  private readonly rows: readonly Phaser.GameObjects.Text[];
  private readonly reticle: Phaser.GameObjects.Image;
  private readonly bands: Phaser.GameObjects.Graphics;
  private square: Square | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {
    const { x, y, cell, gutter } = grid;
    const label = (text: string, at: { x: number; y: number }): Phaser.GameObjects.Text =>
      addLabel(scene, text, at, Math.min(gutter * 0.68, cell * 0.7), "quiet");
    const along = (i: number): number => (i + 0.5) * cell;
    this.columns = gutter
      ? COLUMNS.map((name, i) => label(name, { x: x + along(i), y: y - gutter * 0.52 }))
      : [];
    this.rows = gutter
      ? ROWS.map((name, i) => label(`${name}`, { x: x - gutter * 0.62, y: y + along(i) }))
      : [];
    this.bands = scene.add.graphics().setDepth(DEPTH.bands);
    this.reticle = addPicture(scene, RETICLE, cell, grid).setDepth(DEPTH.reticle).setVisible(false);
  }

  /** A dim reticle points at a square that can't be fired at just now. */
  aim(square: Square | undefined, dim = false): void {
    this.reticle.setAlpha(dim ? 0.35 : 1);
    if (square === this.square) return;
    if (square && !this.square) this.reticle.copyPosition(centreOf(this.grid, square));
    this.colourLabels(PALETTE.quiet);
    this.square = square;
    this.colourLabels(PALETTE.action);
    this.reticle.setVisible(square !== undefined);
    this.bands.clear();
  }

  /** Pass `Infinity` to arrive at once. */
  glide(elapsed: number): void {
    if (!this.square) return;
    const { reticle, grid } = this;
    const goal = centreOf(grid, this.square);
    const share = 1 - Math.exp(-elapsed / GLIDE_MS);
    reticle.setPosition(reticle.x + (goal.x - reticle.x) * share, reticle.y + (goal.y - reticle.y) * share);
    this.bands.clear().fillStyle(rgb("action"), 0.13 * reticle.alpha);
    this.bands.fillRect(reticle.x - grid.cell / 2, grid.y, grid.cell, grid.cell * SIZE);
    this.bands.fillRect(grid.x, reticle.y - grid.cell / 2, grid.cell * SIZE, grid.cell);
  }

  private colourLabels(colour: string): void {
    if (!this.square) return;
    this.columns[columnOf(this.square)]?.setColor(colour);
    this.rows[rowOf(this.square)]?.setColor(colour);
  }
}
