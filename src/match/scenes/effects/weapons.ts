import Phaser from "phaser";
import type { Edge, Launch, SquareWeapon } from "../../../engine";
import { FOAM } from "../../../platform/canvas/art/particles";
import { addPicture, DEPTH, type Sprite } from "../../../platform/canvas/art/picture";
import { HEADINGS, PLANE, runnerPicture } from "../../../platform/canvas/art/weapons";
import type { Effects } from "../../../platform/canvas/Effects";
import { type Grid, gridRect, type Point } from "../../../platform/layout";

function ping(effects: Effects, { cell }: Grid, at: Point, duration: number): void {
  for (const share of [0, 0.3, 0.6])
    effects.later(share * duration, () => effects.ring("sonar", cell * 2, at, 1.1, duration));
}

/** Three planes cross the board from the top, as their bombs fall, and are over `at` after `flight`. */
function flyOver(effects: Effects, grid: Grid, at: Point, flight: number): void {
  const { scene } = effects;
  const { cell } = grid;
  const run = gridRect(grid).height * 0.7;
  const trail = effects.emitter(FOAM, cell, { lifespan: 450, scale: 0.35, alpha: { start: 0.5, end: 0 } });
  for (const wing of [-1, 0, 1]) {
    const start = { x: at.x + wing * cell * 1.2, y: at.y - run - Math.abs(wing) * cell };
    const plane = addPicture(scene, PLANE, cell, start).setDepth(DEPTH.banner).setAngle(180).setAlpha(0);
    scene.tweens.add({
      targets: plane,
      y: start.y + 2 * run,
      duration: 2 * flight,
      onUpdate: ({ progress }) => {
        plane.setAlpha(Math.min(1, 6 * progress, 6 * (1 - progress)));
        trail.emitParticleAt(plane.x, plane.y - cell * 0.6, 1);
      },
      onComplete: () => plane.destroy(),
    });
  }
}

/** How each weapon that is aimed at a square comes to it. */
export const ARRIVALS: Readonly<Record<SquareWeapon, typeof flyOver>> = { sonar: ping, strike: flyOver };

/** A weapon in its lane. Where it will stop is a secret, so it is sent on one square at a time. */
export class Runner {
  private readonly image: Sprite;

  constructor(
    private readonly effects: Effects,
    private readonly cell: number,
    entry: Point,
    { weapon, edge }: Extract<Launch, { edge: Edge }>,
  ) {
    const start = new Phaser.Math.Vector2()
      .setToPolar(Phaser.Math.DegToRad(HEADINGS[edge]), -cell)
      .add(entry);
    this.image = addPicture(effects.scene, runnerPicture(weapon), cell, start)
      .setDepth(DEPTH.banner)
      .setAngle(HEADINGS[edge]);
  }

  runTo({ x, y }: Point, duration: number): void {
    const { effects, image, cell } = this;
    const wake = effects.emitter(FOAM, cell, {
      speed: { min: 0, max: cell * 0.35 },
      lifespan: 900,
      scale: { start: 0.4, end: 0.9 },
      alpha: { start: 0.7, end: 0 },
    });
    effects.scene.tweens.killTweensOf(image);
    effects.scene.tweens.add({
      targets: image,
      x,
      y,
      duration,
      onUpdate: () => wake.emitParticleAt(image.x, image.y, 1),
    });
  }

  stop(): void {
    this.effects.scene.tweens.killTweensOf(this.image);
    this.image.destroy();
  }
}
