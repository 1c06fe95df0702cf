import { MOST_SIDE, type Spacing } from "../engine";
import type { Box, Tables } from "./placements";

/**
 * Two ships clash when their boxes meet (under "apart", each box first grows by a square to the right and down).
 * Where boxes meet they share a box, and boxes that meet in pairs all share one. In any box, the squares, less the
 * edges between two squares, plus the corners between four, come to exactly 1. Call those its features. Then a
 * signed sum, over features, of how many placements of each ship hold one counts every clashing pair or trio once.
 */
export interface Features {
  readonly count: number;
  /** Every placement's features, one placement after another. Within a placement their signs alternate, starting with plus. */
  readonly all: Int16Array;
  readonly starts: Int32Array;
}

const POINTS_ACROSS = 2 * MOST_SIDE + 1;

/** On a grid of half squares, the features are the points, and their signs are its checkerboard colours. */
function featuresOf({ left, top, right, bottom }: Box, growth: number): readonly number[] {
  const features: number[] = [];
  for (let y = 2 * top; y <= 2 * (bottom + growth); y++) {
    for (let x = 2 * left; x <= 2 * (right + growth); x++) features.push(y * POINTS_ACROSS + x);
  }
  return features;
}

export function featuresFor({ boxes }: Tables, spacing: Spacing): Features {
  const lists = boxes.map((box) => featuresOf(box, spacing === "apart" ? 1 : 0));
  const numbers = new Map([...new Set(lists.flat())].map((feature, i) => [feature, i]));
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, placement) => {
    starts[placement + 1] = starts[placement]! + list.length;
  });
  return {
    count: numbers.size,
    all: Int16Array.from(lists.flat(), (feature) => numbers.get(feature)!),
    starts,
  };
}
