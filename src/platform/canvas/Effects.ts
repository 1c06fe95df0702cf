import type Phaser from "phaser";
import type { Colour, Point } from "../layout";
import { FLASH, ringPicture } from "./art/particles";
import { addPicture, bake, DEPTH, type Picture } from "./art/picture";
import type { Quality } from "./Quality";

type Spray = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

/** Keeps flashes under three a second, however fast the game is played. */
const FLASH_GAP_MS = 350;

/** A particle's value that rises quickly to a peak, and falls slowly back. */
export function swelling(
  rest: number,
  peak: number,
): Phaser.Types.GameObjects.Particles.EmitterOpCustomUpdateConfig {
  return {
    onEmit: () => rest,
    onUpdate: (_, __, age) => rest + (peak - rest) * Math.sin(Math.PI * age ** 0.6),
  };
}

/** The parts that effects are made of. Whatever they put on screen goes when it has played. */
export class Effects {
  /** Shared, since scenes lie over one another. */
  private static lastFlash = -Infinity;
  private readonly emitters = new Map<string, Phaser.GameObjects.Particles.ParticleEmitter>();

  constructor(
    readonly scene: Phaser.Scene,
    readonly quality: Quality,
  ) {}

  /** Phaser's own timers stretch when frames are slow; its tweens keep time. */
  later(delay: number, action: () => void): void {
    if (delay <= 0) action();
    else this.scene.tweens.addCounter({ duration: delay, onComplete: action });
  }

  /** Shows a picture that grows from one scale to another as it fades. */
  bloom(
    picture: Picture,
    cell: number,
    at: Point,
    [from, to]: readonly [number, number],
    duration: number,
  ): void {
    const image = addPicture(this.scene, picture, cell, at).setDepth(DEPTH.effects).setScale(from);
    this.scene.tweens.add({
      targets: image,
      scale: { value: to, ease: "Cubic.easeOut" },
      alpha: { value: 0, ease: "Quad.easeIn" },
      duration,
      onComplete: () => image.destroy(),
    });
  }

  ring(colour: Colour, cell: number, at: Point, radius: number, duration: number): void {
    this.bloom(ringPicture(colour), cell, at, [0.1, radius], duration);
  }

  /** A flash and a jolt of `jolt` squares. */
  flash(cell: number, at: Point, size: number, jolt: number): void {
    const now = performance.now();
    if (now - Effects.lastFlash < FLASH_GAP_MS) return;
    Effects.lastFlash = now;
    this.bloom(FLASH, cell, at, [size * 0.7, size], 240);
    const scroll = (x: number, y: number): void => {
      for (const { cameras } of this.scene.game.scene.scenes) cameras.main.setScroll(x, y);
    };
    this.scene.tweens.addCounter({
      from: jolt * cell,
      to: 0,
      duration: 260,
      onUpdate: (tween) => {
        const reach = tween.getValue() ?? 0;
        scroll(
          Math.round(Math.sin(tween.elapsed / 9) * reach),
          Math.round(Math.cos(tween.elapsed / 13) * reach),
        );
      },
      onComplete: () => scroll(0, 0),
    });
  }

  /** An idle emitter, to be fed by hand. They are slow to make, so each kind is made once. */
  emitter(picture: Picture, cell: number, spray: Spray): Phaser.GameObjects.Particles.ParticleEmitter {
    const texture = bake(this.scene, picture, cell);
    const kind = texture + JSON.stringify(spray);
    const emitter =
      this.emitters.get(kind) ??
      this.scene.add.particles(0, 0, texture, { emitting: false, ...spray }).setDepth(DEPTH.effects);
    this.emitters.set(kind, emitter);
    return emitter;
  }

  burst(picture: Picture, cell: number, at: Point, count: number, spray: Spray): void {
    const allowed = Math.ceil(count * this.quality.allows.particles);
    this.emitter(picture, cell, spray).emitParticleAt(at.x, at.y, allowed);
  }
}
