import { seeded } from "../../../engine";

type Noise = (x: number, y: number) => number;

/** Smooth noise from 0 to 1 that changes about once a unit. */
export function noise(seed: number): Noise {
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
