import type Phaser from "phaser";
import type { PlacedShip } from "../../../../engine";
import { tagPicture } from "../../../../platform/canvas/art/lettering";
import { addPicture, DEPTH, type Sprite } from "../../../../platform/canvas/art/picture";
import { poseOf } from "../../../../platform/canvas/board/Ships";
import { centreOf, type Grid, gridRect } from "../../../../platform/layout";
import { MINE } from "../../rules/courses";
import { type Count, foundIn, type Sea, traitHiding, wrongPlotsIn } from "../../rules/sea";
import { countsLeft } from "./news";
import { FOG_DRIFT, fogPicture, plotPicture, SPENT_MINE } from "./pictures";

/** In CSS pixels. */
const LEAST_TEXT = 12;

export function addPlot(scene: Phaser.Scene, grid: Grid, plot: PlacedShip, isWrong: boolean): Sprite {
  const pose = poseOf(grid, plot.ship, plot);
  return addPicture(scene, plotPicture(plot.squares.length, isWrong), grid.cell, pose).setAngle(pose.angle);
}

/** What a patrol adds to the board: fog, wrong plots, mines that have gone off, and counts. */
export class SeaMarks {
  private readonly fog: Sprite | undefined;
  private images: readonly Sprite[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    private readonly ratio: number,
    sea: Sea,
  ) {
    this.fog =
      traitHiding(sea, "farEchoes") && addPicture(scene, fogPicture(grid), grid.cell, grid).setOrigin(0);
  }

  show(sea: Sea): void {
    const { scene, grid } = this;
    for (const image of this.images) image.destroy();
    const found = foundIn(sea);
    // Once a wreck lies across a wrong plot, no ship could be there anyway.
    const isTelling = ({ squares }: PlacedShip): boolean =>
      !found.some((wreck) => wreck.squares.some((square) => squares.includes(square)));
    this.images = [
      ...wrongPlotsIn(sea)
        .filter(isTelling)
        .map((plot) => addPlot(scene, grid, plot, true)),
      ...found
        .filter(({ ship }) => ship === MINE)
        .map(({ from }) => addPicture(scene, SPENT_MINE, grid.cell, centreOf(grid, from))),
      ...countsLeft(sea).flatMap((count) =>
        count.of === "plot" && count.count === 0 ? [] : this.addCount(count),
      ),
    ].map((image) => image.setDepth(DEPTH.marks));
    this.fog?.setVisible(traitHiding(sea, "farEchoes") !== undefined);
  }

  move(time: number): void {
    const { x, y, width, height } = gridRect(this.grid);
    const left = Math.round((this.grid.cell * FOG_DRIFT * (1 + Math.sin(time / 7000))) / 2);
    this.fog?.setCrop(left, 0, width, height).setPosition(x - left, y);
  }

  /** A row's stands on the right edge, a column's on the bottom edge, and a plot's in its first corner. */
  private addCount({ of, square, count }: Count): Sprite {
    const { scene, grid } = this;
    const size = Math.max(LEAST_TEXT * this.ratio, grid.cell * 0.24);
    const { x, y } = centreOf(grid, square);
    const board = gridRect(grid);
    const at = {
      row: { x: Math.min(board.x + board.width, scene.scale.width - size * 0.7), y },
      column: { x, y: board.y + board.height },
      plot: { x: x - grid.cell * 0.3, y: y - grid.cell * 0.3 },
    }[of];
    return addPicture(
      scene,
      tagPicture(`${count}`, of === "plot" ? "warning" : count ? "text" : "quiet"),
      size,
      at,
    );
  }
}
