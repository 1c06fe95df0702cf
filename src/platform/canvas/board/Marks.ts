import type Phaser from "phaser";
import { indexOf, type Square } from "../../../engine";
import { type Cell, cellsOf, type Waters } from "../../board/waters";
import { centreOf, type Grid, type Point } from "../../layout";
import { BURST, CROSS, HATCH, PEG } from "../art/marks";
import { addPicture, DEPTH, type Picture, type Sprite } from "../art/picture";
import { hasEchoes } from "./Echoes";

const PICTURES: Readonly<Partial<Record<Cell["state"], Picture>>> = {
  clear: HATCH,
  miss: PEG,
  hit: BURST,
  sunk: CROSS,
};

interface Mark {
  readonly picture: Picture;
  readonly image: Sprite;
}

/** The pegs, bursts and crosses on a board. */
export class Marks {
  private readonly marks = new Map<Square, Mark>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {}

  show(waters: Waters, duration: number): void {
    for (const { square, state } of cellsOf(waters)) {
      // Dark water stands in for hatching, and an echo's disc for a peg.
      const isReplaced =
        state === "clear"
          ? hasEchoes(waters)
          : state === "miss" && waters.echoes.some((echo) => echo.square === square);
      const picture = isReplaced ? undefined : PICTURES[state];
      const old = this.marks.get(square);
      if (old?.picture === picture) continue;
      old?.image.destroy();
      this.marks.delete(square);
      if (picture) this.marks.set(square, this.add(square, picture, duration));
    }
  }

  /** Where ships are on fire. */
  fires(): readonly Point[] {
    return [...this.marks.values()].filter(({ picture }) => picture === BURST).map(({ image }) => image);
  }

  flicker(time: number): void {
    for (const [square, { picture, image }] of this.marks) {
      if (picture !== BURST) continue;
      const phase = time / 260 + indexOf(square, this.grid) * 2.3;
      image.setScale(1 + 0.06 * Math.sin(phase)).setAngle(5 * Math.sin(phase * 0.37));
    }
  }

  private add(square: Square, picture: Picture, duration: number): Mark {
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
    return { picture, image };
  }
}
