import type Phaser from "phaser";
import { type Board, type Chart, chanceAt, likeliest, type Odds, type Square } from "../../engine";
import { centreOf, type Grid, rect } from "../../layout";
import { BEST } from "../art/marks";
import { addBlock } from "../art/picture";
import { DEPTH } from "./depth";
import { Stamps } from "./Stamps";

/** A heat map. Likelier squares are both brighter and larger, and the likeliest has a diamond. */
export class Heat {
  private readonly tiles = new Map<Square, Phaser.GameObjects.Image>();
  private readonly best: Stamps;
  private shown: { readonly odds: Odds | undefined; readonly shots: number } | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {
    this.best = new Stamps(scene, grid, BEST, DEPTH.marks);
  }

  /** `chart` is the shots that the odds take into account, or that have come since. */
  show(odds: Odds | undefined, chart: Chart, board: Board): void {
    // Most views change neither, and a hundred tiles are the dearest thing on the board to redraw.
    if (this.shown && odds === this.shown.odds && chart.length === this.shown.shots) return;
    this.shown = { odds, shots: chart.length };

    const ranked = odds
      ? likeliest(odds, chart, board).filter((square) => chanceAt(odds, square, board) > 0)
      : [];
    const [top] = ranked;
    this.best.show(ranked.slice(0, 1));
    for (const tile of this.tiles.values()) tile.setVisible(false);
    if (!odds || !top) return;

    for (const square of ranked) {
      const warmth = (chanceAt(odds, square, board) / chanceAt(odds, top, board)) ** 2;
      const side = Math.round(this.grid.cell * (0.12 + 0.54 * warmth));
      const { x, y } = centreOf(this.grid, square);
      this.tileOn(square)
        .setPosition(Math.round(x - side / 2), Math.round(y - side / 2))
        .setDisplaySize(side, side)
        .setAlpha(0.2 + 0.42 * warmth)
        .setVisible(true);
    }
  }

  private tileOn(square: Square): Phaser.GameObjects.Image {
    const tile =
      this.tiles.get(square) ?? addBlock(this.scene, "heat", rect(0, 0, 1, 1)).setDepth(DEPTH.bands);
    this.tiles.set(square, tile);
    return tile;
  }
}
