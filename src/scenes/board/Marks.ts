import type Phaser from "phaser";
import { indexOf, type Square } from "../../engine";
import { type Cell, cellsOf, visibleShips, type Waters } from "../../game";
import { centreOf, type Grid, type Point } from "../../layout";
import { t } from "../../messages";
import { wordsPicture } from "../art/lettering";
import { BURST, CROSS, HATCH, PEG } from "../art/marks";
import { addPicture, type Picture } from "../art/picture";
import { DEPTH } from "./depth";

const PICTURES: Readonly<Partial<Record<Cell["state"], Picture>>> = {
  clear: HATCH,
  miss: PEG,
  hit: BURST,
  sunk: CROSS,
};

interface Mark {
  readonly picture: Picture;
  readonly image: Phaser.GameObjects.Image;
  readonly name: string | undefined;
  readonly label: Phaser.GameObjects.Image | undefined;
}

/** The pegs, bursts and crosses on a board. */
export class Marks {
  private readonly marks = new Map<Square, Mark>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {}

  show(waters: Waters, duration: number): void {
    const drawn = visibleShips(waters);
    for (const { square, state, ship } of cellsOf(waters)) {
      const picture = PICTURES[state];
      // A wreck that can't be drawn yet is named on the square where it sank.
      const name = ship && !drawn[ship] ? t.canvas.ship(ship) : undefined;
      const old = this.marks.get(square);
      if (old?.picture === picture && old?.name === name) continue;
      old?.image.destroy();
      old?.label?.destroy();
      this.marks.delete(square);
      if (picture) this.marks.set(square, this.add(square, picture, name, duration));
    }
  }

  /** Where ships are on fire. */
  fires(): readonly Point[] {
    return [...this.marks.values()].filter(({ picture }) => picture === BURST).map(({ image }) => image);
  }

  flicker(time: number): void {
    for (const [square, { picture, image }] of this.marks) {
      if (picture !== BURST) continue;
      const phase = time / 260 + indexOf(square) * 2.3;
      image.setScale(1 + 0.06 * Math.sin(phase)).setAngle(5 * Math.sin(phase * 0.37));
    }
  }

  private add(square: Square, picture: Picture, name: string | undefined, duration: number): Mark {
    const { scene, grid } = this;
    const at = centreOf(grid, square);
    const image = addPicture(scene, picture, grid.cell, at).setDepth(DEPTH.marks);
    if (duration > 0 && picture !== BURST) {
      scene.tweens.add({
        targets: image.setScale(0),
        scale: 1,
        delay: duration / 4,
        duration: duration / 2,
        ease: "Back.easeOut",
      });
    }
    const words = name === undefined ? undefined : wordsPicture(name, "warning", { plate: true });
    const label =
      words && addPicture(scene, words, grid.cell * 0.26, { x: at.x, y: at.y + grid.cell * 0.38 });
    return { picture, image, name, label: label?.setDepth(DEPTH.reticle) };
  }
}
