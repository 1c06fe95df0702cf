import type { Square } from "../../engine";
import { centreOf, type Grid, gridRect, intersects, middleOf, type Rect, rect, type Size } from "../layout";

/** The place on a board nearest to a square, for a box that must cover none of `keepClear`. There may be none. */
export function calloutPlace(
  { width, height }: Size,
  grid: Grid,
  near: Square,
  keepClear: readonly Square[],
): Rect | undefined {
  const { cell } = grid;
  const board = gridRect(grid);
  const goal = centreOf(grid, near);
  const taken = keepClear
    .map((square) => centreOf(grid, square))
    .map(({ x, y }) => rect(x - cell / 2, y - cell / 2, cell, cell));
  const places: Rect[] = [];
  for (let y = 1; y + height < board.height; y += cell / 4)
    for (let x = 1; x + width < board.width; x += cell / 4)
      places.push(rect(board.x + x, board.y + y, width, height));
  const gap = (place: Rect): number => Math.hypot(middleOf(place).x - goal.x, middleOf(place).y - goal.y);
  return places
    .filter((place) => !taken.some((square) => intersects(square, place)))
    .toSorted((a, b) => gap(a) - gap(b))[0];
}
