import { type Board, indexOf } from "../engine";
import type { Position } from "./position";

/** The turns and reflections that leave a board and its land as they were, each as where it takes every cell. */
export function symmetriesOf(board: Board): readonly (readonly number[])[] {
  const { columns, rows } = board;
  const land = board.land.map((square) => indexOf(square, board));
  return Array.from({ length: columns === rows ? 8 : 4 }, (_, flips) =>
    Array.from({ length: columns * rows }, (_, cell) => {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      const [x, y] = [flips & 1 ? columns - 1 - column : column, flips & 2 ? rows - 1 - row : row];
      return flips & 4 ? x * columns + y : y * columns + x;
    }),
  ).filter((images) => land.every((cell) => land.includes(images[cell]!)));
}

/** Splits an empty board by where its first ship lies, keeping one of each set of `copies` mirror images. */
export function withoutImages(
  empty: Position,
): readonly { readonly position: Position; readonly copies: number }[] {
  const { cells, variant } = empty.tables;
  const symmetries = symmetriesOf(variant);
  const [first = [], ...others] = empty.ships;
  const byCopies = new Map<number, readonly number[]>();
  const seen = new Set<string>();
  for (const placement of first) {
    if (seen.has(cells[placement]!.join())) continue;
    const images = new Set(
      symmetries.map((to) =>
        cells[placement]!.map((cell) => to[cell]!)
          .sort((a, b) => a - b)
          .join(),
      ),
    );
    for (const image of images) seen.add(image);
    byCopies.set(images.size, [...(byCopies.get(images.size) ?? []), placement]);
  }
  return [...byCopies].map(([copies, kept]) => ({
    position: { ...empty, ships: [kept, ...others] },
    copies,
  }));
}
