import { addPicture, type Picture, withStops } from "../../../platform/canvas/art/picture";
import { paintWarship, TALLNESS } from "../../../platform/canvas/art/warship";
import { type Colour, faded, type Point } from "../../../platform/layout";
import type { Mood } from "./mood";
import type { Motion, Vista } from "./vista";

export interface Warship {
  /** How far across the screen. */
  readonly x: number;
  /** In units. The longer, the nearer. */
  readonly length: number;
  /** 1 with its bow to the right, and -1 to the left. */
  readonly heading: 1 | -1;
  /** How far it leans, in radians. A ship that leans is burning. */
  readonly list?: number;
}

export const FLAGSHIP: Warship = { x: 0.18, length: 38, heading: 1 };
export const ESCORT: Warship = { x: 0.4, length: 9, heading: 1 };
export const ENEMY: Warship = { x: 0.94, length: 9, heading: -1 };
export const STRICKEN: Warship = { x: 0.8, length: 18, heading: -1, list: -0.06 };

/** Farthest first. */
export const FLEETS: Readonly<Record<Mood, readonly Warship[]>> = {
  night: [{ x: 0.65, length: 6, heading: -1 }, ENEMY, ESCORT, STRICKEN, FLAGSHIP],
  sunrise: [
    { x: 0.9, length: 9, heading: 1 },
    { x: 0.72, length: 16, heading: 1 },
    { x: 0.23, length: 28, heading: 1 },
  ],
  storm: [
    { x: 0.9, length: 8, heading: -1 },
    { x: 0.76, length: 13, heading: -1 },
    { x: 0.24, length: 30, heading: 1, list: -0.2 },
  ],
  fog: [
    { x: 0.77, length: 23, heading: -1 },
    { x: 0.23, length: 23, heading: 1 },
  ],
};

/** What distance turns a ship into, and how much of that even the nearest has. */
const HAZES: Readonly<Record<Mood, readonly [Colour, number]>> = {
  night: ["twilight", 0],
  sunrise: ["violetSea", 0.1],
  storm: ["smoke", 0],
  fog: ["storm", 0.6],
};

/** One ship long, with the middle of its waterline at the origin and its reflection below. */
function warshipPicture({ length, heading, list = 0 }: Warship, mood: Mood): Picture {
  const [haze, least] = HAZES[mood];
  return {
    name: `warship-${mood}-${heading}-${list}`,
    width: 1.04,
    height: 2.1 * TALLNESS,
    paint(pen) {
      for (const isReflection of [true, false]) {
        pen.save();
        pen.scale(1, isReflection ? -0.55 : 1);
        pen.beginPath();
        pen.rect(-1, -1, 2, 1);
        pen.clip();
        pen.globalAlpha = isReflection ? 0.45 : 1;
        pen.rotate(list);
        pen.scale(heading, 1);
        paintWarship(pen);
        pen.restore();
      }
      pen.globalCompositeOperation = "source-atop";
      pen.fillStyle = faded(haze, Math.min(1, least + Math.max(0, 0.8 - length / 26)));
      pen.fillRect(-1, -1, 2, 2);
      pen.globalCompositeOperation = "destination-out";
      pen.fillStyle = withStops(pen.createLinearGradient(0, 0, 0, TALLNESS / 2), [
        [0, "night", 0],
        [1, "night", 1],
      ]);
      pen.fillRect(-1, 0, 2, 1);
    },
  };
}

/** A point `forward` of a ship's middle and `up` from its waterline, both in ship's lengths. */
export function pointOn({ width, horizon, unit }: Vista, ship: Warship, forward = 0, up = 0): Point {
  const { x, length, heading } = ship;
  return {
    x: x * width + forward * heading * length * unit,
    y: horizon + (length ** 2 / 230 - up * length) * unit,
  };
}

export function fleet(vista: Vista): Motion[] {
  const { scene, mood, unit } = vista;
  const swell = mood === "storm" ? 3 : 1;
  return FLEETS[mood].map((ship, index) => {
    const at = pointOn(vista, ship);
    const image = addPicture(scene, warshipPicture(ship, mood), ship.length * unit, at);
    return (seconds) => {
      image.setY(at.y + Math.sin(seconds * 0.9 + index * 2) * ship.length * unit * 0.003 * swell);
      image.setRotation(Math.sin(seconds * 0.7 + index) * 0.006 * swell);
    };
  });
}
