import type Phaser from "phaser";
import { boxAround, hitSince, type Waters } from "../../board/waters";
import { centreOf, type Grid, middleOf, type Point } from "../../layout";
import { addPicture, DEPTH, type Sprite } from "../art/picture";
import { countPicture, soundingPicture } from "../art/weapons";

/** In CSS pixels. */
const LEAST_TEXT = 9;

/** Each ping's outline, with the number of ship squares that are left to find in it. */
export class Soundings {
  private images: readonly Sprite[] = [];
  private counts: readonly number[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    private readonly ratio: number,
  ) {}

  show({ soundings, shots }: Waters, duration: number): void {
    const { scene, grid, ratio } = this;
    const counts = soundings.map((sounding) => sounding.count - hitSince(sounding, shots));
    if (counts.join() === this.counts.join()) return;
    const size = Math.max(LEAST_TEXT * ratio, grid.cell * 0.4);
    const onScreen = ({ x, y }: Point): Point => ({ x: grid.x + x * grid.cell, y: grid.y + y * grid.cell });
    for (const image of this.images) image.destroy();
    this.images = soundings.flatMap(({ centre }, i) => {
      const [box, count] = [boxAround(centre, grid), counts[i] ?? 0];
      const water = addPicture(scene, soundingPicture(box, count > 0), grid.cell, onScreen(middleOf(box)));
      // In a corner, the number hides no square's mark.
      const corner = onScreen({ x: box.x + box.width - 0.15, y: box.y + 0.15 });
      const badge = addPicture(scene, countPicture(count), size, corner).setAlpha(count > 0 ? 1 : 0.75);
      if (duration > 0 && count !== this.counts[i]) {
        if (i >= this.counts.length) badge.copyPosition(centreOf(grid, centre));
        const settling = { ...corner, scale: 1, delay: duration / 2, duration, ease: "Cubic.easeInOut" };
        scene.tweens.add({ targets: badge.setScale(2), ...settling });
      }
      return [water.setDepth(DEPTH.bands), badge.setDepth(count > 0 ? DEPTH.hand : DEPTH.reticle)];
    });
    this.counts = counts;
  }
}
