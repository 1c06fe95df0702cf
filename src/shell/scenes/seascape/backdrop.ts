import { seeded } from "../../../engine";
import { circle, glow, type Pen, type Picture, withStops } from "../../../platform/canvas/art/picture";
import { type Colour, faded, PALETTE } from "../../../platform/layout";
import type { Mood } from "./mood";
import type { Vista } from "./vista";

type Bands = readonly (readonly [offset: number, colour: Colour])[];

interface Look {
  readonly sky: Bands;
  readonly sea: Bands;
  readonly stars: number;
  readonly clouds: readonly [count: number, colour: Colour];
  /** A glow on the horizon, `x` of the way across. */
  readonly light: { readonly x: number; readonly colour: Colour; readonly alpha: number };
}

// biome-ignore format: a gradient reads best on one line.
export const LOOKS: Readonly<Record<Mood, Look>> = {
  night: {
    sky: [[0, "night"], [0.68, "twilight"], [1, "ember"]],
    sea: [[0, "twilight"], [0.3, "dusk"], [1, "night"]],
    stars: 170,
    clouds: [16, "night"],
    light: { x: 0.81, colour: "action", alpha: 0.42 },
  },
  sunrise: {
    sky: [[0, "panel"], [0.34, "twilight"], [0.7, "rose"], [1, "dawn"]],
    sea: [[0, "ember"], [0.42, "twilight"], [1, "night"]],
    stars: 60,
    clouds: [14, "deepViolet"],
    light: { x: 0.5, colour: "dawn", alpha: 0.7 },
  },
  storm: {
    sky: [[0, "night"], [0.5, "smoke"], [1, "storm"]],
    sea: [[0, "deepSonar"], [1, "night"]],
    stars: 0,
    clouds: [60, "night"],
    light: { x: 0.28, colour: "quiet", alpha: 0.3 },
  },
  fog: {
    sky: [[0, "dusk"], [0.6, "storm"], [1, "mist"]],
    sea: [[0, "mist"], [0.3, "storm"], [1, "night"]],
    stars: 0,
    clouds: [14, "mist"],
    light: { x: 0.5, colour: "text", alpha: 0.3 },
  },
};

function fillBands(pen: Pen, bands: Bands, width: number, top: number, bottom: number): void {
  const stops = bands.map(([offset, colour]) => [offset, colour, 1] as const);
  pen.fillStyle = withStops(pen.createLinearGradient(0, top, 0, bottom), stops);
  pen.fillRect(0, top, width, bottom - top);
}

/** An ellipse that fades to nothing at its edge. */
export function haze(
  pen: Pen,
  [x, y]: readonly [number, number],
  [across, down]: readonly [number, number],
  colour: Colour,
  alpha: number,
): void {
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  glow(pen, 1, [
    [0, colour, alpha],
    [0.45, colour, alpha * 0.5],
    [1, colour, 0],
  ]);
  pen.restore();
}

function paintSky(pen: Pen, { mood, width, horizon, unit }: Vista): void {
  const { sky, stars, clouds } = LOOKS[mood];
  const random = seeded(5);
  fillBands(pen, sky, width, 0, horizon);
  for (let star = 0; star < stars; star++) {
    const low = random() * 0.75;
    const side = Math.max(1, unit * (0.06 + 0.12 * random() ** 3));
    pen.fillStyle = faded("text", (1 - low) * (0.3 + 0.7 * random()));
    pen.fillRect(random() * width, low * horizon, side, side);
  }
  const [count, colour] = clouds;
  const [ceiling, thickness] = mood === "storm" ? [0.05, 4] : [0.62, 1.3];
  for (let cloud = 0; cloud < count; cloud++) {
    const y = horizon * (ceiling + random() * (0.9 - ceiling));
    const size = [unit * (10 + 16 * random()), unit * thickness * (0.6 + random())] as const;
    haze(pen, [random() * width, y], size, mood === "storm" && cloud % 3 === 0 ? "storm" : colour, 0.42);
  }
}

function paintSun(pen: Pen, { width, horizon, unit }: Vista): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, horizon);
  pen.clip();
  pen.translate(width / 2, horizon);
  pen.fillStyle = pen.shadowColor = PALETTE.glare;
  pen.shadowBlur = unit * 4;
  circle(pen, unit * 5.5);
  pen.fill();
  pen.restore();
}

function paintSea(pen: Pen, { mood, width, height, horizon, unit }: Vista): void {
  const random = seeded(9);
  fillBands(pen, LOOKS[mood].sea, width, horizon, height);
  for (let wave = 0; wave < 700; wave++) {
    const near = random() ** 2;
    pen.fillStyle = wave % 2 ? faded("seaGrid", 0.03 + 0.09 * random()) : faded("night", 0.16);
    const length = unit * (0.6 + 5 * near) * (0.4 + random());
    const y = horizon + near * (height - horizon);
    pen.fillRect(random() * width - length / 2, y, length, unit * (0.07 + 0.16 * near));
  }
}

/** All of a seascape that never moves, as one picture that is measured in pixels. */
export function backdropPicture(vista: Vista): Picture {
  const { mood, width, height, horizon, unit } = vista;
  const { light } = LOOKS[mood];
  return {
    name: `seascape-${mood}`,
    width,
    height,
    paint(pen) {
      pen.resetTransform();
      paintSky(pen, vista);
      paintSea(pen, vista);
      haze(pen, [light.x * width, horizon], [unit * 34, unit * 12], light.colour, light.alpha);
      if (mood === "sunrise") paintSun(pen, vista);
    },
  };
}
