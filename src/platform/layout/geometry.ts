import { type BoardSize, columnOf, isOnBoard, rowOf, type Square, squareAt } from "../../engine";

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
export interface Grid extends Point, BoardSize {
  readonly cell: number;
  readonly gutter: number;
}

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
/** A grid whose corner is on a whole pixel. */
export function gridAt(board: BoardSize, x: number, y: number, cell: number, gutter: number): Grid {
  return { ...board, x: Math.round(x), y: Math.round(y), cell, gutter };
}

export const gridRect = ({ x, y, cell, columns, rows }: Grid): Rect =>
  rect(x, y, cell * columns, cell * rows);
export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function intersects(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The largest whole squares with which a board fits in this much room. */
export function cellToFit({ columns, rows }: BoardSize, width: number, height: number): number {
  return Math.max(1, Math.floor(Math.min(width / columns, height / rows)));
}

export function centreOf({ x, y, cell }: Grid, square: Square): Point {
  return { x: x + (columnOf(square) + 0.5) * cell, y: y + (rowOf(square) + 0.5) * cell };
}

export function squareUnder(grid: Grid, { x, y }: Point): Square | undefined {
  const square = squareAt(Math.floor((x - grid.x) / grid.cell), Math.floor((y - grid.y) / grid.cell));
  return square && isOnBoard(square, grid) ? square : undefined;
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

// Scenes work in device pixels, and layouts in CSS pixels.

export function deviceGrid({ x, y, cell, gutter, ...board }: Grid, ratio: number): Grid {
  return gridAt(board, x * ratio, y * ratio, cell * ratio, gutter * ratio);
}

export function deviceRect({ x, y, width, height }: Rect, ratio: number): Rect {
  return { x: x * ratio, y: y * ratio, width: width * ratio, height: height * ratio };
}
