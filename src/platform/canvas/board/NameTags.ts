import type Phaser from "phaser";
import { type Ship, shipsIn } from "../../../engine";
import { cellsOf, visibleShips, type Waters } from "../../board/waters";
import { type Grid, middleOf, placeTags, type Size } from "../../layout";
import { t } from "../../words";
import { wordsPicture } from "../art/lettering";
import { addPicture, DEPTH, type Picture, type Sprite } from "../art/picture";

/** In CSS pixels: the smallest letters worth reading, and the smallest squares that they don't bury. */
const LEAST_TEXT = 9;
const LEAST_CELL = 16;

const tagPicture = (ship: Ship): Picture => wordsPicture(t.canvas.ship(ship), "warning", { plate: true });

/** The names that the answers give to ships that can't be drawn yet: named hits, and wrecks not pinned down. */
export class NameTags {
  private images: readonly Sprite[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    private readonly ratio: number,
  ) {}

  show(waters: Waters): void {
    const { scene, grid, ratio } = this;
    if (grid.cell < LEAST_CELL * ratio) return;
    const drawn = shipsIn(visibleShips(waters)).flatMap(({ squares }) => squares);
    const named = cellsOf(waters).flatMap(({ square, ship }) =>
      ship && !drawn.includes(square) ? { square, ship } : [],
    );
    const size = Math.max(LEAST_TEXT * ratio, Math.min(grid.cell * 0.26, (grid.cell * grid.columns) / 36));
    const measure = (ship: Ship): Size => {
      const { width, height } = tagPicture(ship);
      return { width: width * size, height: height * size };
    };
    for (const image of this.images) image.destroy();
    this.images = placeTags(named, grid, measure).map(({ ship, area }) =>
      addPicture(scene, tagPicture(ship), size, middleOf(area)).setDepth(DEPTH.reticle),
    );
  }
}
