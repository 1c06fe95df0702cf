import type { Grid, Rect } from "../layout";

// Scenes work in device pixels, and layouts in CSS pixels.

export function deviceGrid({ x, y, cell, gutter, ...board }: Grid, ratio: number): Grid {
  return {
    ...board,
    x: Math.round(x * ratio),
    y: Math.round(y * ratio),
    cell: cell * ratio,
    gutter: gutter * ratio,
  };
}

export function deviceRect({ x, y, width, height }: Rect, ratio: number): Rect {
  return { x: x * ratio, y: y * ratio, width: width * ratio, height: height * ratio };
}
