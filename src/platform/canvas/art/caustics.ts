import { noise } from "./noise";
import { blankPen, LASTING } from "./picture";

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
