import { type BoardSize, bySeat } from "../../engine";
import { cellToFit, gridAt, type Rect, rect, type Size, split, stack } from "./geometry";
import type { BoardPlan, Layout } from "./plan";

/** A board with its caption and labels, as large as fits in the middle of `area`. */
function fit(board: BoardSize, area: Rect, unit: number, gutter: number): BoardPlan {
  const caption = 20 * unit;
  const cell = cellToFit(board, area.width - gutter - 4, area.height - gutter - caption - 4);
  const centred = (width: number): number => Math.round(area.x + (area.width - width + gutter) / 2);
  // A narrow board's caption is as wide as a square one's would be.
  const span = Math.min(area.width - gutter - 4, cell * Math.max(board.columns, board.rows));
  return {
    grid: gridAt(board, centred(cell * board.columns), area.y + caption + gutter, cell, gutter),
    caption: rect(centred(span), area.y, span, caption),
  };
}

/** Two small boards and the report, between the header and command line of a battle's layout. */
export function debriefLayout(
  { width, height }: Size,
  { form, unit, panels }: Layout,
  board: BoardSize,
): Layout {
  const margin = (form === "wide" ? 24 : 7) * unit;
  const screen = stack(rect(margin, margin / 2, width - 2 * margin, height - 1.25 * margin), 4 * unit);
  const header = screen.top((form === "wide" ? 60 : 42) * unit);
  const [status, tools] = split(header, header.width - 78 * unit, 4 * unit);
  const top =
    form === "wide"
      ? {
          status: panels.status,
          ...(panels.tools && { tools: panels.tools }),
          ...(panels.brand && { brand: panels.brand }),
        }
      : { status, tools };
  const foot = screen.bottom(44 * unit);
  const [message, bar] =
    form === "tall" ? [screen.bottom(18 * unit), foot] : split(foot, foot.width * 0.45, 8 * unit);
  const room = screen.rest();

  const column = stack(room, 4 * unit);
  const shape = board.rows / board.columns;
  const strip = Math.min(
    room.height * (form === "wide" ? 0.56 : 0.5),
    (room.width / 2) * shape + (24 + 36 * Math.max(0, 1 - shape)) * unit,
  );
  const [pair, report] =
    form === "short" ? split(room, room.width * 0.53, 6 * unit) : [column.top(strip), column.rest()];
  // On its side, a phone has room under the boards for the replay's controls.
  const under = stack(pair, 4 * unit);
  const replay = form === "short" && { replay: under.bottom(Math.min(96 * unit, pair.height * 0.35)) };
  const halves = split(under.rest(), pair.width / 2, 0);
  const gutter = (form === "wide" ? 22 : 14) * unit;
  return {
    form,
    unit,
    boards: bySeat((seat) => fit(board, halves[seat], unit, gutter)),
    overview: room,
    panels: { ...top, message, bar, ...replay, report },
  };
}
