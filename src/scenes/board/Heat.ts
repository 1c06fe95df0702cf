import type Phaser from "phaser";
import { type Chart, chanceAt, likeliest, type Odds, SQUARES, type Square } from "../../engine";
import { centreOf, type Grid, rect } from "../../layout";
import { BEST } from "../art/marks";
import { addBlock } from "../art/picture";
import { DEPTH } from "./depth";
import { Stamps } from "./Stamps";

/** A heat map. Likelier squares are both brighter and larger, and the likeliest has a diamond. */
export class Heat {
  private tiles: ReadonlyMap<Square, Phaser.GameObjects.Image> | undefined;
  private readonly best: Stamps;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {
    this.best = new Stamps(scene, grid, BEST, DEPTH.marks);
  }

  /** `chart` is the shots that the odds take into account, or that have come since. */
  show(odds: Odds | undefined, chart: Chart): void {
    const ranked = odds ? likeliest(odds, chart).filter((square) => chanceAt(odds, square) > 0) : [];
    const [top] = ranked;
    this.best.show(ranked.slice(0, 1));
    for (const tile of this.tiles?.values() ?? []) tile.setVisible(false);
    if (!odds || !top) return;

    this.tiles ??= new Map(
      SQUARES.map((square) => [
        square,
        addBlock(this.scene, "heat", rect(0, 0, 1, 1))
          .setDepth(DEPTH.bands)
          .setVisible(false),
      ]),
    );
    for (const square of ranked) {
      const warmth = chanceAt(odds, square) / chanceAt(odds, top);
      const side = Math.round(this.grid.cell * (0.12 + 0.54 * warmth ** 2));
      const { x, y } = centreOf(this.grid, square);
      const tile = this.tiles.get(square)?.setPosition(Math.round(x - side / 2), Math.round(y - side / 2));
      tile
        ?.setDisplaySize(side, side)
        .setAlpha(0.2 + 0.42 * warmth ** 2)
        .setVisible(true);
    }
  }
}
