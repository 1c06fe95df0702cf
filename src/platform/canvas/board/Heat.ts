import type Phaser from "phaser";
import { chanceAt, likeliest, type Square, shipAt } from "../../../engine";
import type { Waters } from "../../board/waters";
import type { Grid } from "../../layout";
import { BEST, heatPicture } from "../art/marks";
import { DEPTH } from "../art/picture";
import { Stamps } from "./Stamps";

/** Brightest first, each from a share of the best chance. Faint ones are green, as amber turns brown on the sea. */
const LEVELS = [
  { from: 0.98, colour: "lime", alpha: 0.95 },
  { from: 0.88, colour: "sonar", alpha: 0.6 },
  { from: 0.7, colour: "sonar", alpha: 0.34 },
  { from: 0.45, colour: "sonar", alpha: 0.17 },
  { from: 0.15, colour: "sonar", alpha: 0.07 },
] as const;

/** The odds as lit squares. Likelier ones are brighter, and the likeliest has a diamond. */
export class Heat {
  /** For each level, the light on the water and the smaller one that tints a hull without hiding it. */
  private readonly lights: readonly Readonly<Record<"water" | "hull", Stamps>>[];
  private readonly best: Stamps;
  private shown: Waters["heat"];

  constructor(scene: Phaser.Scene, grid: Grid) {
    this.lights = LEVELS.map(({ colour, alpha }) => ({
      water: new Stamps(scene, grid, heatPicture(colour, alpha, 0.84), DEPTH.bands),
      hull: new Stamps(scene, grid, heatPicture(colour, alpha / 2, 0.5), DEPTH.ships + 0.5),
    }));
    this.best = new Stamps(scene, grid, BEST, DEPTH.marks);
  }

  show(waters: Waters): void {
    const { heat, rules } = waters;
    // Most views change neither, and a hundred lights are the dearest thing on the board to redraw.
    if (heat?.odds === this.shown?.odds && heat?.chart.length === this.shown?.chart.length) return;
    this.shown = heat;

    const chanceOf = (square: Square): number => (heat ? chanceAt(heat.odds, square, rules) : 0);
    const ranked = heat ? likeliest(heat.odds, heat.chart, rules).filter((each) => chanceOf(each) > 0) : [];
    const [top] = ranked;
    this.best.show(ranked.slice(0, 1));
    const most = top ? chanceOf(top) : 0;
    const levelOf = (square: Square): number =>
      LEVELS.findIndex(({ from }) => chanceOf(square) >= from * most);
    for (const [level, { water, hull }] of this.lights.entries()) {
      const squares = ranked.filter((square) => levelOf(square) === level);
      water.show(squares);
      hull.show(waters.kind === "open" ? squares.filter((square) => shipAt(waters.ships, square)) : []);
    }
  }
}
