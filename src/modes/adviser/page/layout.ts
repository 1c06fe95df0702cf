import type { BoardSize } from "../../../engine";
import {
  cellToFit,
  type Grid,
  type Layout,
  type Rect,
  rect,
  type Size,
  split,
  stack,
} from "../../../platform/layout";

/** The largest grid that fits, in the middle of the room. */
function gridIn(room: Rect, board: BoardSize, gutter: number): Grid {
  const cell = cellToFit(board, room.width - gutter, room.height - gutter);
  const x = Math.round(room.x + (room.width + gutter - cell * board.columns) / 2);
  const y = Math.round(room.y + (room.height + gutter - cell * board.rows) / 2);
  return { ...board, x, y, cell, gutter };
}

/** One board, with the call and its answers below it or beside it. The form and unit are those of a battle. */
export function adviserLayout({ width, height }: Size, { form, unit }: Layout, board: BoardSize): Layout {
  const isWide = form === "wide";
  const [margin, gap] = [(isWide ? 32 : 8) * unit, (isWide ? 14 : 5) * unit];
  const used = Math.min(width - 2 * margin, 2.2 * height);
  const page = rect((width - used) / 2, margin, used, height - 2 * margin);
  const [left, right] = split(
    page,
    Math.min(page.width * 0.56, (page.height * (board.columns + 1)) / (board.rows + 1)),
    3 * gap,
  );
  const column = stack(form === "tall" ? page : right, gap);
  const status = column.top((isWide ? 60 : 44) * unit);
  const bar = column.bottom((isWide ? 48 : 38) * unit);
  const message = column.bottom((isWide ? 44 : 32) * unit);
  const gutter = (isWide ? 28 : 18) * unit;
  const fullHeight = ((page.width - gutter) / board.columns) * board.rows + gutter;
  const room =
    form === "tall" ? column.top(Math.max(0, Math.min(fullHeight, column.rest().height - 160 * unit))) : left;
  const roster = column.rest().height > 215 * unit && { roster: column.top((isWide ? 56 : 36) * unit) };
  return {
    form,
    unit,
    boards: [undefined, { grid: gridIn(room, board, gutter), ...roster }],
    panels: { status, bar, message, report: column.rest() },
  };
}
