import { seeded } from "../../../engine";
import { blankPen, LASTING } from "./picture";

type Noise = (x: number, y: number) => number;

/** Smooth noise from 0 to 1 that changes about once a unit. */
function noise(seed: number): Noise {
  const lattice = Float32Array.from({ length: 64 * 64 }, seeded(seed));
  const at = (x: number, y: number): number => lattice[(y & 63) * 64 + (x & 63)] ?? 0;
  const blend = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const upper = blend(at(left, top), at(left + 1, top), x - left);
    return blend(upper, blend(at(left, top + 1), at(left + 1, top + 1), x - left), y - top);
  };
}

/** Three octaves of noise, from -1 to 1. */
export function fractalNoise(seed: number): Noise {
  const octave = noise(seed);
  return (x, y) =>
    (4 * octave(x, y) + 2.4 * octave(x * 2.3, y * 2.3) + 1.6 * octave(x * 5.1, y * 5.1)) / 4 - 1;
}

/** Light on water: the thin ridges of warped noise, fading in and out in patches. */
export function caustics(seed: number): HTMLCanvasElement {
  const side = 560;
  const pen = blankPen(side, side, LASTING);
  const pixels = pen.createImageData(side, side);
  const [ridges, warp, patches] = [noise(seed), noise(seed + 1), noise(seed + 2)];
  pixels.data.fill(255);
  for (let i = 0; i < side * side; i++) {
    const x = (i % side) / side;
    const y = Math.floor(i / side) / side;
    const wobble = warp(x * 34, y * 40) * 0.8;
    const ridge = Math.max(0, 1 - Math.abs(ridges(x * 13 + y * 3 + wobble, y * 27 + wobble) - 0.5) * 9);
    pixels.data[i * 4 + 3] = 255 * ridge ** 2 * Math.max(0, patches(x * 19, y * 25) * 1.7 - 0.7);
  }
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}
