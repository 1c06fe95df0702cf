import type { BoardSize } from "../../../engine";
import {
  cellToFit,
  type Grid,
  gridAt,
  type Layout,
  middleOf,
  type Rect,
  rect,
  type Size,
  type Stack,
  split,
  stack,
} from "../../../platform/layout";

/** Anything that is missing has no room on this screen. */
export type SeaPanels = Readonly<
  Partial<
    Record<"route" | "picture" | "hull" | "score" | "heading" | "dockCaption" | "refits" | "action", Rect>
  >
>;

interface SeaLayout extends Layout {
  readonly sea: SeaPanels;
}

/** `picture` is where the canvas shows the player's ship. */
export const seaPanels = (layout: Layout | SeaLayout): SeaPanels => ("sea" in layout ? layout.sea : {});

/** The board stands between two columns: the player's ship on the left, and the enemy's on the right. */
function wideLayout({ width, height }: Size, board: BoardSize): SeaLayout {
  const unit = Math.max(0.75, Math.min(width / 1280, height / 800));
  const [margin, gutter, column] = [22 * unit, 24 * unit, 280 * unit];
  const side = Math.min(height - 204 * unit, width - 2 * column - 4 * margin - gutter);
  const inset = Math.max(margin, (width - side - gutter - 2 * column) / 2 - 1.5 * margin);
  const depth = Math.min(height, 860 * unit);
  const top = (height - depth) / 2;
  const columnAt = (x: number): Stack =>
    stack(rect(x, top + 82 * unit, column, depth - 100 * unit), 10 * unit);
  const [left, right] = [columnAt(inset), columnAt(width - inset - column)];
  const cell = cellToFit(board, side, side);
  const y = (height - cell * board.rows) / 2 + 6 * unit;
  const grid = gridAt(board, (width + gutter - cell * board.columns) / 2, y, cell, gutter);
  const header = (x: number, length: number): Rect => rect(x, top + 16 * unit, length, 42 * unit);
  const bar = left.bottom(44 * unit);
  const sea = {
    route: header((width + gutter - 380 * unit) / 2, 380 * unit),
    picture: left.top(160 * unit),
    hull: left.top(92 * unit),
    refits: left.rest(),
    score: right.top(72 * unit),
    heading: right.top(136 * unit),
    dockCaption: right.top(16 * unit),
    action: right.bottom(64 * unit),
  };
  const panels = {
    bar,
    status: header(inset, column),
    tools: header(width - inset - 96 * unit, 96 * unit),
    weapons: right.bottom(52 * unit),
    message: rect((width + gutter - side) / 2, grid.y + cell * board.rows + 8 * unit, side, 78 * unit),
  };
  const gun = { x: inset + column * 0.75, y: sea.picture.y + sea.picture.height * 0.65 };
  return { form: "wide", unit, gun, boards: [undefined, { grid }], dock: right.rest(), panels, sea };
}

/** One column, from which `takeBoard` takes what room the board needs. With a keyboard open, little else fits. */
function narrowLayout(
  form: Layout["form"],
  area: Rect,
  unit: number,
  isCramped: boolean,
  takeBoard: (column: Stack, free: number) => Grid,
): SeaLayout {
  const gap = 4 * unit;
  const column = stack(area, gap);
  const [status, tools] = split(column.top(40 * unit), area.width - 84 * unit, 2 * gap);
  const [hull, score] = split(column.top(42 * unit), area.width * 0.52, 2 * gap);
  const bar = column.bottom(50 * unit);
  const sea = { route: status, hull, score };
  if (isCramped) {
    const panels = { status, tools, bar, message: column.bottom(30 * unit) };
    return {
      form,
      unit,
      boards: [undefined, { grid: takeBoard(column, column.rest().height) }],
      panels,
      sea,
    };
  }
  const heading = column.top(58 * unit);
  const refits = column.bottom(42 * unit);
  const grid = takeBoard(column, column.rest().height - 96 * unit);
  const message = column.top(Math.min(56 * unit, column.rest().height * 0.42));
  return {
    form,
    unit,
    boards: [undefined, { grid }],
    gun: middleOf(hull),
    dock: column.rest(),
    panels: { status, tools, bar, message },
    sea: { ...sea, heading, refits },
  };
}

function tallLayout({ width, height }: Size, board: BoardSize): SeaLayout {
  const unit = Math.max(0.9, Math.min(width / 390, height / 760));
  const [margin, gutter] = [8 * unit, 19 * unit];
  const area = rect(margin, margin, width - 2 * margin, height - 2 * margin);
  return narrowLayout("tall", area, unit, height < 560 * unit, (column, free) => {
    const cell = cellToFit(board, width - gutter - 1.5 * margin, free - gutter);
    const { y } = column.top(gutter + cell * board.rows);
    return gridAt(board, (width - cell * board.columns + gutter - margin / 2) / 2, y + gutter, cell, gutter);
  });
}

function shortLayout({ width, height }: Size, board: BoardSize): SeaLayout {
  const unit = Math.max(0.85, Math.min(width / 760, height / 390));
  const [margin, gutter] = [8 * unit, 19 * unit];
  const side = Math.min(width - 370 * unit, height - gutter - 1.5 * margin);
  const column = Math.min(440 * unit, width - side - gutter - 3 * margin);
  const left = (width - column - margin - gutter - side) / 2;
  const cell = cellToFit(board, side, side);
  const y = (height - cell * board.rows + gutter - margin / 2) / 2;
  const area = rect(left, margin, column, height - 2 * margin);
  return narrowLayout("short", area, unit, height < 300 * unit, () =>
    gridAt(board, left + column + margin + gutter, y, cell, gutter),
  );
}

const LAYOUTS = { wide: wideLayout, tall: tallLayout, short: shortLayout };

/** The command box keeps its place, `panels.bar`, on every screen of a patrol. */
export const patrolLayout = (size: Size, { form }: Layout, { columns, rows }: BoardSize): Layout =>
  LAYOUTS[form](size, { columns, rows });
