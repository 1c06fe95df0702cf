import type Phaser from "phaser";
import { DEBRIS, FIREBALL, FLASH, FOAM, SHELL, SMOKE, SPARK } from "../../../platform/canvas/art/particles";
import { addPicture, DEPTH } from "../../../platform/canvas/art/picture";
import { type Effects, swelling } from "../../../platform/canvas/Effects";
import type { Point } from "../../../platform/layout";

type Particle = Phaser.GameObjects.Particles.Particle;

const FADE = { start: 1, end: 0, ease: "Quad.easeIn" };

/** Fires a shell in an arc. Completing the tween that it returns ends the flight early. */
export function launch(
  effects: Effects,
  cell: number,
  from: Point,
  to: Point,
  duration: number,
): Phaser.Tweens.Tween {
  effects.bloom(FLASH, cell, from, [0.3, 0.65], 200);
  effects.burst(SMOKE, cell, from, 4, {
    speed: cell * 0.5,
    lifespan: 600,
    scale: { start: 0.3, end: 0.8 },
    alpha: { start: 0.5, end: 0 },
  });

  const height = Math.min(Math.hypot(to.x - from.x, to.y - from.y) * 0.28, Math.min(from.y, to.y) * 0.8);
  const along = (t: number): Point => ({
    x: from.x + (to.x - from.x) * t,
    y: from.y + (to.y - from.y) * t - height * 4 * t * (1 - t),
  });
  const trail = effects.emitter(FIREBALL, cell, {
    lifespan: 280,
    scale: { start: 0.26, end: 0.04 },
    alpha: { start: 0.75, end: 0 },
  });
  const shell = addPicture(effects.scene, SHELL, cell, from).setDepth(DEPTH.effects);
  const spacing =
    (cell * 0.14) /
    effects.quality.allows.particles /
    (Math.hypot(to.x - from.x, to.y - from.y) + height + cell);
  let laid = 0;

  return effects.scene.tweens.addCounter({
    duration,
    onUpdate: ({ progress }) => {
      const [at, ahead] = [along(progress), along(progress + 0.01)];
      shell.copyPosition(at).setRotation(Math.atan2(ahead.y - at.y, ahead.x - at.x));
      shell.setScale(0.7 + 2.2 * progress * (1 - progress));
      // Laid by distance, so that the trail has no gaps at any frame rate.
      for (; laid < progress; laid += spacing) trail.emitParticleAt(along(laid).x, along(laid).y, 1);
    },
    onComplete: () => shell.destroy(),
  });
}

export function splash(effects: Effects, cell: number, at: Point): void {
  for (const delay of [0, 150, 320])
    effects.later(delay, () => effects.ring("text", cell, at, 1.05 - delay / 900, 750));
  effects.bloom(FOAM, cell, at, [1.2, 2.8], 560);
  effects.burst(FOAM, cell, at, 30, {
    angle: { min: 260, max: 280 },
    speed: { min: cell * 1.5, max: cell * 7.5 },
    gravityY: cell * 19,
    lifespan: { min: 380, max: 720 },
    scale: { start: 0.95, end: 0.4 },
    alpha: FADE,
  });
  effects.burst(FOAM, cell, at, 24, {
    angle: { min: 205, max: 335 },
    speed: { min: cell * 1.8, max: cell * 3.4 },
    gravityY: cell * 10,
    lifespan: 560,
    scale: { start: 0.34, end: 0.16 },
    alpha: FADE,
  });
}

export function explode(effects: Effects, cell: number, at: Point, size = 1): void {
  const reach = cell * size;
  effects.burst(SMOKE, cell, at, 6, {
    speed: { min: reach * 0.2, max: reach * 0.8 },
    gravityY: -cell * 0.9,
    lifespan: { min: 800, max: 1300 },
    scale: { start: 0.6 * size, end: 1.6 * size },
    alpha: { start: 0.8, end: 0 },
  });
  effects.flash(cell, at, 1.5 * size, 0.09 * size);
  effects.ring("glare", cell, at, 1.35 * size, 420);
  effects.burst(FIREBALL, cell, at, 11, {
    speed: { min: reach * 0.2, max: reach * 1.3 },
    gravityY: -cell * 1.2,
    lifespan: { min: 350, max: 650 },
    scale: swelling(0.5 * size, 1.25 * size),
    alpha: FADE,
  });
  effects.burst(SPARK, cell, at, 20, {
    speed: { min: reach * 2.2, max: reach * 5 },
    gravityY: cell * 2,
    lifespan: { min: 250, max: 520 },
    rotate: {
      onEmit: () => 0,
      onUpdate: (p: Particle) => (Math.atan2(p.velocityY, p.velocityX) * 180) / Math.PI,
    },
    alpha: FADE,
  });
  effects.burst(DEBRIS, cell, at, 8, {
    angle: { min: 200, max: 340 },
    speed: { min: reach * 2, max: reach * 4 },
    gravityY: cell * 9,
    lifespan: 750,
    rotate: { start: 0, end: 600 },
    alpha: FADE,
  });
}

/** Blasts run along the hull, away from the shot, and the sea closes over it. */
export function sink(effects: Effects, cell: number, hull: readonly Point[], duration: number): void {
  hull.forEach((at, i) => {
    effects.later((i * duration * 0.4) / hull.length, () => explode(effects, cell, at, i === 0 ? 1.3 : 0.85));
    effects.later(duration * 0.65, () => effects.ring("seaGrid", cell, at, 0.9, 900));
  });
}

/** Returns a way to put up one puff of smoke and flame from a burning square. */
export function burning(effects: Effects, cell: number): (at: Point) => void {
  const smoke = effects.emitter(SMOKE, cell, {
    angle: { min: 285, max: 315 },
    speed: { min: cell * 0.35, max: cell * 0.6 },
    lifespan: 1900,
    scale: { start: 0.35, end: 1.05 },
    alpha: { start: 0.7, end: 0 },
  });
  const flame = effects.emitter(FIREBALL, cell, {
    angle: { min: 255, max: 300 },
    speed: { min: cell * 0.4, max: cell * 0.9 },
    lifespan: 620,
    scale: { start: 0.34, end: 0.04 },
  });
  smoke.setDepth(DEPTH.smoke);
  return ({ x, y }) => {
    smoke.emitParticleAt(x, y - cell * 0.1, 1);
    flame.emitParticleAt(x, y - cell * 0.08, 1);
  };
}
