import type Phaser from "phaser";
import { chanceAt, likeliest, type Square, shipAt } from "../../../engine";
import type { Waters } from "../../board/waters";
import { centreOf, type Grid } from "../../layout";
import { BEST, GLOW } from "../art/marks";
import { addPicture, DEPTH, type Sprite } from "../art/picture";
import { Stamps } from "./Stamps";

/** The glow on the water, and the fainter one that tints a hull without hiding it. */
const LAYERS = {
  water: { depth: DEPTH.bands, alpha: 0.85, scale: 1 },
  hull: { depth: DEPTH.ships + 0.5, alpha: 0.5, scale: 0.6 },
} as const;
type Layer = keyof typeof LAYERS;

/** Fainter glows can't be seen, and are not worth drawing. */
const FAINTEST = 0.06;

/** The odds as a glow. Likelier squares are both brighter and larger, and the likeliest has a diamond. */
export class Heat {
  private readonly glows = new Map<`${Layer} ${Square}`, Sprite>();
  private readonly best: Stamps;
  private shown: Waters["heat"];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {
    this.best = new Stamps(scene, grid, BEST, DEPTH.marks);
  }

  show(waters: Waters): void {
    const { heat, rules } = waters;
    // Most views change neither, and a hundred glows are the dearest thing on the board to redraw.
    if (heat?.odds === this.shown?.odds && heat?.chart.length === this.shown?.chart.length) return;
    this.shown = heat;

    const chanceOf = (square: Square): number => (heat ? chanceAt(heat.odds, square, rules) : 0);
    const ranked = heat ? likeliest(heat.odds, heat.chart, rules).filter((each) => chanceOf(each) > 0) : [];
    const [top] = ranked;
    this.best.show(ranked.slice(0, 1));
    for (const glow of this.glows.values()) glow.setVisible(false);
    if (!top) return;

    for (const square of ranked) {
      const warmth = (chanceOf(square) / chanceOf(top)) ** 2.5;
      if (warmth < FAINTEST) break;
      this.light("water", square, warmth);
      if (waters.kind === "open" && shipAt(waters.ships, square)) this.light("hull", square, warmth);
    }
  }

  private light(layer: Layer, square: Square, warmth: number): void {
    const { scene, grid, glows } = this;
    const { depth, alpha, scale } = LAYERS[layer];
    const glow =
      glows.get(`${layer} ${square}`) ??
      addPicture(scene, GLOW, grid.cell, centreOf(grid, square)).setDepth(depth);
    glows.set(`${layer} ${square}`, glow);
    glow
      .setScale(scale * (0.7 + 0.3 * warmth))
      .setAlpha(alpha * warmth)
      .setVisible(true);
  }
}
