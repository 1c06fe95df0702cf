import { seeded } from "../../../engine";
import { addPicture, type Picture } from "../../../platform/canvas/art/picture";
import type { Colour } from "../../../platform/layout";
import { haze, LOOKS } from "./backdrop";
import { cycle, type Motion, times, type Vista } from "./vista";

/** A soft ellipse, to be a glint, a cloud or a bank of fog. */
export function smearPicture(colour: Colour, width: number, height: number): Picture {
  return {
    name: `smear-${colour}-${width}-${height}`,
    width,
    height,
    paint: (pen) => haze(pen, [0, 0], [width / 2, height / 2], colour, 1),
  };
}

/** Wave crests that rise and fade, half of them in the path of the light. */
export function glints({ scene, mood, width, height, horizon, unit }: Vista): Motion[] {
  const { light } = LOOKS[mood];
  const random = seeded(3);
  const pace = mood === "storm" ? 0.6 : 0.25;
  return times(90, (index) => {
    const isLit = index % 2 === 0;
    const near = random() ** 1.7 * (isLit ? 0.55 : 1);
    const x = isLit ? light.x * width + (random() - random()) * unit * (5 + 22 * near) : random() * width;
    const at = { x, y: horizon + unit * 0.4 + near * (height - horizon) };
    const crest = smearPicture(isLit ? light.colour : "seaGrid", 3 + 3 * Math.round(near * 3), 0.36);
    const image = addPicture(scene, crest, unit, at);
    const phase = random();
    return (seconds) => {
      const life = cycle(seconds * pace + phase);
      image.setX(x + (life - 0.5) * unit * (1 + 12 * near * pace));
      image.setAlpha(Math.sin(life * Math.PI) ** 2 * (isLit ? 0.4 + light.alpha * 0.8 : 0.35));
    };
  });
}
