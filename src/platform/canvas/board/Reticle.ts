import type Phaser from "phaser";
import { columnOf, rowOf, type Square } from "../../../engine";
import { type Colour, centreOf, type Grid, gridRect, middleOf, type Point, rect } from "../../layout";
import { type Axis, axisPicture } from "../art/lettering";
import { RETICLE } from "../art/marks";
import { addBlock, addPicture, DEPTH, type Sprite } from "../art/picture";

const GLIDE_MS = 45;

/** A board's axis labels, and the reticle that lights up a row and a column. */
export class Reticle {
  private readonly reticle: Sprite;
  private readonly bands: Readonly<Record<Axis, Sprite>>;
  /** Amber copies of the axes, cropped to the label aimed at. */
  private readonly lit: Readonly<Record<Axis, Sprite>> | undefined;
  private square: Square | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {
    const { x, y, cell, gutter } = grid;
    const area = gridRect(grid);
    const middle = middleOf(area);
    const size = Math.min((gutter * 0.68) / cell, 0.7);
    const labels = (axis: Axis, colour: Colour, at: Point): Sprite =>
      addPicture(scene, axisPicture(grid, axis, colour, size), cell, at);
    const axes = (colour: Colour): Record<Axis, Sprite> => ({
      columns: labels("columns", colour, { x: middle.x, y: y - gutter * 0.52 }),
      rows: labels("rows", colour, { x: x - gutter * 0.62, y: middle.y }),
    });
    if (gutter > 0) axes("quiet");
    this.lit = gutter > 0 ? axes("action") : undefined;
    this.bands = {
      columns: addBlock(scene, "action", rect(x, y, cell, area.height)).setDepth(DEPTH.bands),
      rows: addBlock(scene, "action", rect(x, y, area.width, cell)).setDepth(DEPTH.bands),
    };
    this.reticle = addPicture(scene, RETICLE, cell, grid).setDepth(DEPTH.reticle);
    this.aim(undefined);
  }

  /** A dim reticle points at a square that can't be fired at just now. */
  aim(square: Square | undefined, dim = false): void {
    const { reticle, bands, lit, grid } = this;
    if (square && !this.square) reticle.copyPosition(centreOf(grid, square));
    this.square = square;
    for (const part of [reticle, bands.columns, bands.rows, lit?.columns, lit?.rows])
      part?.setVisible(square !== undefined);
    if (!square) return;
    reticle.setAlpha(dim ? 0.35 : 1);
    for (const band of [bands.columns, bands.rows]) band.setAlpha(0.13 * reticle.alpha);
    lit?.columns.setCrop(columnOf(square) * grid.cell, 0, grid.cell, lit.columns.height);
    lit?.rows.setCrop(0, rowOf(square) * grid.cell, lit.rows.width, grid.cell);
  }

  /** Pass `Infinity` to arrive at once. */
  glide(elapsed: number): void {
    if (!this.square) return;
    const { reticle, bands, grid } = this;
    const goal = centreOf(grid, this.square);
    const share = 1 - Math.exp(-elapsed / GLIDE_MS);
    reticle.setPosition(reticle.x + (goal.x - reticle.x) * share, reticle.y + (goal.y - reticle.y) * share);
    bands.columns.setX(reticle.x - grid.cell / 2);
    bands.rows.setY(reticle.y - grid.cell / 2);
  }
}
