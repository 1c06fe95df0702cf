import { SIZE, seeded } from "../../engine";
import { faded } from "../../layout";
import { blankPen, circle, glow, outline, type Pen, type Picture, square, withStops } from "./picture";

const HALF = SIZE / 2;

function gridLines(pen: Pen, cell: number, style: string): void {
  const thickness = Math.max(1, Math.round(cell / 55));
  pen.resetTransform();
  pen.fillStyle = style;
  for (let line = 1; line < SIZE; line++) {
    const at = Math.round(line * cell - thickness / 2);
    pen.fillRect(at, 0, thickness, cell * SIZE);
    pen.fillRect(0, at, cell * SIZE, thickness);
  }
}

export const SUNLIT_SEA: Picture = square("sunlit-sea", SIZE, (pen, cell) => {
  pen.fillStyle = withStops(pen.createLinearGradient(-HALF, -HALF, HALF * 0.4, HALF), [
    [0, "sea", 1],
    [1, "deepSea", 1],
  ]);
  pen.fillRect(-HALF, -HALF, SIZE, SIZE);
  gridLines(pen, cell, faded("seaGrid", 0.24));
});

export const SONAR_SEA: Picture = square("sonar-sea", SIZE, (pen, cell) => {
  glow(pen, HALF * 1.5, [
    [0, "sonarSea", 1],
    [0.85, "deepSonar", 1],
  ]);
  for (const radius of [HALF / 3, (HALF * 2) / 3, HALF - 0.03]) {
    circle(pen, radius);
    outline(pen, 0.025, "sonar", 0.16);
  }
  gridLines(pen, cell, faded("sonar", 0.19));
});

/** A quarter of the sonar's disc, hinged at its bottom left corner, brightest along its bottom edge. */
export const SWEEP: Picture = square("sweep", HALF, (pen) => {
  pen.translate(-HALF / 2, HALF / 2);
  pen.fillStyle = withStops(pen.createConicGradient(-Math.PI / 2, 0, 0), [
    [0.04, "sonar", 0],
    [0.18, "sonar", 0.1],
    [0.246, "sonar", 0.3],
    [0.249, "sonar", 0.8],
  ]);
  circle(pen, HALF - 0.03);
  pen.fill();
});

/** Smooth noise from 0 to 1 that changes about once a unit. */
function noise(seed: number): (x: number, y: number) => number {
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

/** Light on water: the thin ridges of warped noise, fading in and out in patches. */
function caustics(seed: number): HTMLCanvasElement {
  const side = 560;
  const pen = blankPen(side, side);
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

/** How far, in squares, the ripples reach past each edge of the board, and so how far they can drift. */
export const DRIFT = 0.5;

export const RIPPLES: readonly Picture[] = [11, 29].map((seed) => {
  const side = SIZE + 2 * DRIFT;
  let pattern: HTMLCanvasElement | undefined;
  return square(`ripples-${seed}`, side, (pen) => {
    pattern ??= caustics(seed);
    pen.drawImage(pattern, -side / 2, -side / 2, side, side);
  });
});
