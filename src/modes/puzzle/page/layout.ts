import type { BoardSize } from "../../../engine";
import {
  cellToFit,
  type Grid,
  type Layout,
  type Rect,
  rect,
  type Size,
  stack,
} from "../../../platform/layout";

// Sizes at unit 1.
const GAP = 6;
const GUTTER = 19;
const LARGEST_CELL = 84;

/** In squares: the room for the counts, to the right of the grid and under it. */
export const COUNTS = 0.8;

function gridIn(room: Rect, { columns, rows }: BoardSize, gutter: number, unit: number): Grid {
  const counted = { columns: columns + COUNTS, rows: rows + COUNTS };
  const fitting = cellToFit(counted, room.width - gutter, room.height - gutter);
  const cell = Math.min(fitting, Math.floor(LARGEST_CELL * unit));
  const x = Math.round(room.x + (room.width + gutter - cell * counted.columns) / 2);
  const y = Math.round(room.y + (room.height + gutter - cell * counted.rows) / 2);
  return { columns, rows, x, y, cell, gutter };
}

/** The grid, with everything else above and below it, or else in a column beside it. */
export function puzzleLayout(size: Size, { form, unit }: Layout, board: BoardSize): Layout {
  const [isTall, isWide] = [form === "tall", form === "wide"];
  const [margin, gap] = [(isWide ? 32 : 8) * unit, (isWide ? 3 : 1) * GAP * unit];
  const whole = rect(margin, margin, size.width - 2 * margin, size.height - 2 * margin);
  const width = Math.min(420 * unit, whole.width * (isWide ? 0.42 : 0.55));
  const side = Math.min(whole.height, whole.width - width - margin);
  const left = (size.width - side - margin - width) / 2;
  const height = Math.min(whole.height, 600 * unit);
  const column = stack(
    isTall ? whole : rect(left + side + margin, (size.height - height) / 2, width, height),
    gap,
  );

  // With a keyboard open, the grid and the command box are all there is room for.
  const isCramped = whole.height < (isTall ? 480 : 290) * unit;
  const status = column.top((isWide ? 64 : 46) * unit);
  const bar = column.bottom(50 * unit);
  const tools = isCramped ? undefined : column.top((isWide ? 42 : 38) * unit);
  const message = column.bottom((isCramped ? 44 : isWide ? 170 : isTall ? 92 : 116) * unit);
  const roster = isCramped ? undefined : isTall ? column.bottom(50 * unit) : column.rest();
  const room = isTall ? column.rest() : rect(left, margin, side, whole.height);
  const grid = gridIn(room, board, (isWide ? 26 : GUTTER) * unit, unit);
  return {
    form,
    unit,
    boards: [{ grid, ...(roster && { roster }) }, undefined],
    panels: { status, message, bar, ...(tools && { tools }) },
  };
}
