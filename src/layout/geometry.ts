import { columnOf, rowOf, SIZE, type Square, squareAt } from "../engine";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Rect = Point & Size;

/** A grid's top left corner, the side of its squares, and the room for its labels (none if 0). */
export interface Grid extends Point {
  readonly cell: number;
  readonly gutter: number;
}

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
export const gridRect = ({ x, y, cell }: Grid): Rect => rect(x, y, cell * SIZE, cell * SIZE);
export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function centreOf({ x, y, cell }: Grid, square: Square): Point {
  return { x: x + (columnOf(square) + 0.5) * cell, y: y + (rowOf(square) + 0.5) * cell };
}

export function squareUnder({ x, y, cell }: Grid, point: Point): Square | undefined {
  return squareAt(Math.floor((point.x - x) / cell), Math.floor((point.y - y) / cell));
}

/** Hands out strips of a rectangle from its top and bottom, and then what is left. */
export interface Stack {
  readonly top: (height: number) => Rect;
  readonly bottom: (height: number) => Rect;
  readonly rest: () => Rect;
}

export function stack({ x, y, width, height }: Rect, gap: number): Stack {
  let [ceiling, floor] = [y, y + height];
  return {
    top(strip) {
      ceiling += strip + gap;
      return rect(x, ceiling - strip - gap, width, strip);
    },
    bottom(strip) {
      floor -= strip + gap;
      return rect(x, floor + gap, width, strip);
    },
    rest: () => rect(x, ceiling, width, Math.max(0, floor - ceiling)),
  };
}

/** Cuts a rectangle in two, with the left part `left` wide. */
export function split({ x, y, width, height }: Rect, left: number, gap: number): readonly [Rect, Rect] {
  return [rect(x, y, left, height), rect(x + left + gap, y, width - left - gap, height)];
}
