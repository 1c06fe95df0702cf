import type Phaser from "phaser";
import { type Square, stepsBetween } from "../../../engine";
import { sidesOf } from "../../board/diamonds";
import { rippleMs } from "../../board/ripple";
import type { ShownEcho } from "../../board/waters";
import { type Colour, centreOf, type Grid } from "../../layout";
import { crestPicture, litPicture } from "../art/echoes";
import { ringPicture } from "../art/particles";
import { addPicture, DEPTH, type Picture } from "../art/picture";

const PING_MS = 620;
const WASH_MS = 300;

/** A crest spreads from an echo's square and stops at its diamond, where every open square rings alike. */
export function spreadRipple(
  scene: Phaser.Scene,
  grid: Grid,
  { square, distance, nearer, diamond, isFar }: ShownEcho,
  colour: Colour,
  isRushed: boolean,
  onPing: () => void,
): void {
  const { x, y, cell } = grid;
  const timeTo = (steps: number): number => rippleMs(steps, distance, isRushed);

  function flare(
    picture: Picture,
    at: Square,
    delay: number,
    duration: number,
    peak: number,
    growth = 0,
  ): void {
    const image = addPicture(scene, picture, cell, centreOf(grid, at)).setDepth(DEPTH.smoke).setAlpha(0);
    scene.tweens.addCounter({
      delay,
      duration,
      onUpdate: ({ progress }) => {
        const left = (1 - progress) ** 2;
        image.setAlpha(peak * left).setScale(1 - growth * (0.2 + 0.6 * left));
      },
      onComplete: () => image.destroy(),
    });
  }

  const middle = centreOf(grid, square);
  const crests = sidesOf(square, 0, grid).map(() =>
    addPicture(scene, crestPicture(colour), cell, middle)
      .setDepth(DEPTH.marks)
      .setOrigin(0.5)
      .setVisible(false),
  );
  function reach(radius: number): void {
    sidesOf(square, radius, grid).forEach((side, i) => {
      const crest = crests[i]?.setVisible(side !== undefined);
      if (!crest || !side) return;
      const [from, to] = side;
      crest.setPosition(x + ((from.x + to.x) * cell) / 2, y + ((from.y + to.y) * cell) / 2);
      crest.setRotation(Math.atan2(Math.sign(crest.x - middle.x), -Math.sign(crest.y - middle.y)));
      crest.displayWidth = Math.hypot(to.x - from.x, to.y - from.y) * cell;
    });
  }

  for (const water of nearer)
    flare(litPicture(colour), water, timeTo(stepsBetween(square, water)), WASH_MS, 0.4);
  scene.tweens.addCounter({
    delay: timeTo(0),
    duration: timeTo(distance) - timeTo(0),
    onUpdate: ({ progress }) => {
      reach(progress * distance);
      // It touches nothing, and dies away.
      if (isFar) for (const crest of crests) crest.setAlpha(1 - progress ** 2);
    },
    onComplete: () => {
      reach(distance);
      onPing();
      for (const open of diamond) {
        flare(litPicture(colour), open, 0, PING_MS, 0.9);
        flare(ringPicture(colour), open, 0, PING_MS, 1, 1);
      }
      scene.tweens.add({
        targets: crests,
        alpha: 0,
        scaleY: 0.3,
        duration: PING_MS,
        ease: "Quad.easeOut",
        onComplete: () => {
          for (const crest of crests) crest.destroy();
        },
      });
    },
  });
}
