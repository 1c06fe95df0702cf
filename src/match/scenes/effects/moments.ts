import { wordsPicture } from "../../../platform/canvas/art/lettering";
import { ribbonPicture, SMOKE, starPicture } from "../../../platform/canvas/art/particles";
import { addPicture, DEPTH } from "../../../platform/canvas/art/picture";
import { type Effects, swelling } from "../../../platform/canvas/Effects";
import { type Colour, middleOf, type Point, type Rect } from "../../../platform/layout";
import type { Outcome } from "../../model";

export interface Banner {
  readonly words: string;
  readonly colour: Colour;
  readonly area: Rect;
  readonly duration: number;
  readonly calm: boolean;
}

export function banner({ scene }: Effects, { words, colour, area, duration, calm }: Banner): void {
  const at = middleOf(area);
  const ribbon = addPicture(scene, ribbonPicture(colour), area.height, at).setDisplaySize(
    area.width,
    area.height,
  );
  const size = Math.min(area.height * 0.56, (area.width * 1.1) / words.length);
  const label = addPicture(scene, wordsPicture([...words].join("\u200a"), colour, { glow: true }), size, at);
  const parts = [ribbon, label].map((part) => part.setDepth(DEPTH.banner).setAlpha(0));
  const fade = Math.min(180, duration / 4);
  if (!calm) {
    scene.tweens.add({ targets: label.setScale(1.6), scale: 1, duration: 2 * fade, ease: "Back.easeOut" });
    scene.tweens.add({ targets: ribbon, scaleY: { from: 0, to: ribbon.scaleY }, duration: fade });
  }
  scene.tweens.add({
    targets: parts,
    alpha: 1,
    duration: fade,
    hold: duration - 2 * fade,
    yoyo: true,
    onComplete: () => {
      for (const part of parts) part.destroy();
    },
  });
}

export const ENDING_MS = 2800;

function somewhereIn({ x, y, width, height }: Rect): Point {
  return { x: x + width * (0.1 + 0.8 * Math.random()), y: y + height * (0.12 + 0.55 * Math.random()) };
}

const FIREWORKS = ["action", "sonar", "seaGrid", "action", "wreck", "sonar", "action", "seaGrid"] as const;

function fireworks(effects: Effects, cell: number, area: Rect): void {
  FIREWORKS.forEach((colour, i) => {
    const at = somewhereIn(area);
    effects.later(i * 350, () => effects.ring(colour, cell, at, 2.4, 600));
    effects.later(i * 350, () =>
      effects.burst(starPicture(colour), cell, at, 110, {
        speed: { min: cell * 1.6, max: cell * 4.6 },
        gravityY: cell * 1.7,
        lifespan: { min: 900, max: 1500 },
        scale: { start: 1.1, end: 0.2 },
        alpha: { start: 1, end: 0, ease: "Cubic.easeIn" },
      }),
    );
  });
}

/** Smoke rolls over the field, and embers fall through it. */
function smokeAndEmbers(effects: Effects, cell: number, area: Rect): void {
  for (let i = 0; i < 8; i++) {
    effects.later(i * 160, () => {
      const at = somewhereIn(area);
      const drift = { speed: { min: cell * 0.2, max: cell * 0.9 }, lifespan: 2600 };
      effects.burst(SMOKE, cell, at, 3, { ...drift, scale: { start: 2, end: 4.5 }, alpha: swelling(0, 0.7) });
      effects.burst(starPicture("flame"), cell, at, 10, {
        ...drift,
        gravityY: cell * 0.7,
        scale: { start: 0.6, end: 0 },
      });
    });
  }
}

/** Two sets of rings, one for each side, spread until they meet. */
function meetingRings(effects: Effects, cell: number, area: Rect): void {
  const { x, y } = middleOf(area);
  for (const delay of [0, 400, 800, 1200]) {
    effects.later(delay, () => {
      effects.ring("seaGrid", cell * 4, { x: x - area.width / 4, y }, 1.5, 1600);
      effects.ring("sonar", cell * 4, { x: x + area.width / 4, y }, 1.5, 1600);
    });
  }
}

type Display = (effects: Effects, cell: number, area: Rect) => void;

export const ENDINGS: Readonly<Record<Outcome, { readonly colour: Colour; readonly play: Display }>> = {
  victory: { colour: "action", play: fireworks },
  defeat: { colour: "wreck", play: smokeAndEmbers },
  draw: { colour: "seaGrid", play: meetingRings },
};
