import { type BoardSize, bySeat } from "../../engine";
import {
  cellToFit,
  type Grid,
  gridAt,
  type Rect,
  rect,
  type Size,
  type Stack,
  split,
  stack,
} from "./geometry";
import type { BoardPlan, GameStage, Layout } from "./plan";

// Sizes at unit 1.
const MARGIN = 8;
const GAP = 5;
const GUTTER = 19;
const BUTTON = 46;
const MESSAGE = 34;
const GOAL = 30;
const WEAPONS = 44;
const ROSTER = 32;
const CAPTION = 20;
/** The least height in which the small board or the dock is of any use. */
const LEAST_SPARE = 84;
/** The same, with no buttons to fit beside the small board. */
const LEAST_SPARE_ALONE = 72;
const AMPLE_SPARE = 170;
/** In pixels, whatever the unit: a finger needs no larger square. */
const AMPLE_CELL = 46;
/** In pixels: on a smaller square, a hit can't be told from a miss. */
const LEAST_CELL = 8;

type Chrome = Pick<Layout["panels"], "status" | "message" | "bar"> & { readonly tools: Rect };
type Filling = Pick<Layout, "boards" | "dock"> & { readonly panels: Partial<Layout["panels"]> };

const hasActionsInBar = (stage: GameStage): boolean => stage.kind === "battle" && stage.isTouch === true;
const leastSpare = (stage: GameStage): number => (hasActionsInBar(stage) ? LEAST_SPARE_ALONE : LEAST_SPARE);

function takeChrome(column: Stack, unit: number, squeeze = 1): Chrome {
  const header = column.top(BUTTON * unit * squeeze);
  const [status, tools] = split(header, header.width - 78 * unit, GAP * unit);
  return {
    status,
    tools,
    bar: column.bottom((BUTTON + 4) * unit * squeeze),
    message: column.bottom(MESSAGE * unit * squeeze),
  };
}

function takeStrips(column: Stack, stage: GameStage, unit: number): Filling["panels"] {
  if (stage.kind !== "battle") return {};
  return {
    ...(stage.goal && { goal: column.top(GOAL * unit) }),
    ...(stage.weapons && { weapons: column.bottom(WEAPONS * unit) }),
  };
}

/** Fills the room that the large board leaves: with the dock, or with the roster, small board and log. */
function fillSpare(spare: Rect, grid: Grid, stage: GameStage, unit: number): Filling {
  const large = stage.kind === "placement" ? stage.seat : (stage.featured ?? 1);
  const boards = (main: BoardPlan, small?: BoardPlan): Layout["boards"] =>
    bySeat((seat) => (seat === large ? main : small));
  const column = stack(spare, GAP * unit);
  if (spare.height < (ROSTER + leastSpare(stage)) * unit) return { boards: boards({ grid }), panels: {} };

  if (stage.kind === "placement") {
    const actions = column.bottom(BUTTON * unit);
    return { boards: boards({ grid }), dock: column.rest(), panels: { actions } };
  }
  const roster = column.top(ROSTER * unit);
  const room = column.rest();
  const cell = cellToFit(grid, room.width * 0.52, room.height);
  const beside = stack(split(room, cell * grid.columns, 2 * GAP * unit)[1], 2 * unit);
  const small = {
    grid: gridAt(grid, room.x, room.y, cell, 0),
    caption: beside.top(
      (beside.rest().width < (hasActionsInBar(stage) ? 300 : 250) * unit ? 1.5 : 1) * CAPTION * unit,
    ),
  };
  const actions = !hasActionsInBar(stage) && { actions: beside.bottom((BUTTON - 6) * unit) };
  return {
    boards: boards({ grid, roster }, small),
    panels: { ...actions, log: beside.rest() },
  };
}

/** Two equal boards, one above the other, each with its caption and roster beside it. */
function fillEqually(column: Stack, stage: GameStage, board: BoardSize, unit: number): Filling {
  const foot = column.bottom((BUTTON - 6) * unit);
  const [log, actions] = split(foot, foot.width - 170 * unit, GAP * unit);
  const room = column.rest();
  const gutter = GUTTER * unit;
  const half = room.height / 2;
  const cell = cellToFit(board, room.width - gutter - 96 * unit, half - gutter - GAP * unit);
  const boards = bySeat((seat): BoardPlan => {
    const grid = gridAt(board, room.x + gutter, room.y + seat * half + gutter, cell, gutter);
    const depth = Math.max(cell * board.rows, Math.min(half - gutter - GAP * unit, AMPLE_SPARE * unit));
    const row = rect(grid.x, grid.y, room.width - gutter, depth);
    const beside = stack(split(row, cell * board.columns, 2 * GAP * unit)[1], 0);
    return { grid, caption: beside.top(2.6 * CAPTION * unit), roster: beside.rest() };
  });
  return { boards, panels: hasActionsInBar(stage) ? { log: foot } : { log, actions } };
}

function assemble(
  form: Layout["form"],
  stage: GameStage,
  unit: number,
  chrome: Chrome & Filling["panels"],
  filling: Filling,
): Layout {
  const panels = { ...filling.panels, ...chrome };
  return { ...filling, form, unit, actionsInBar: hasActionsInBar(stage), panels };
}

/** A phone held upright: the large board takes the width, and the rest stacks under it. */
export function tallLayout({ width, height }: Size, stage: GameStage, board: BoardSize): Layout {
  const unit = Math.max(0.9, Math.min(width / 390, height / 760));
  const [margin, gutter] = [MARGIN * unit, GUTTER * unit];
  const column = stack(rect(margin, margin, width - 2 * margin, height - 2 * margin), GAP * unit);
  // With a keyboard open, the large board is all there is room for.
  const cramped = height < 520 * unit;
  const chrome = {
    ...takeChrome(column, unit, cramped ? 0.8 : 1),
    ...(!cramped && takeStrips(column, stage, unit)),
  };
  const free = column.rest().height - gutter - GAP * unit;
  if (stage.kind === "battle" && stage.featured === undefined && !cramped) {
    return assemble("tall", stage, unit, chrome, fillEqually(column, stage, board, unit));
  }

  const leaving = (spare: number): number => free - (cramped ? 0 : (ROSTER + spare + 4) * unit);
  const least = Math.max(
    leastSpare(stage),
    stage.kind === "battle" ? (LEAST_CELL * board.rows) / unit + 2 : 0,
  );
  // The large board comes first, but on a tablet it can spare some height for the small one.
  const side = Math.min(leaving(least), Math.max(leaving(AMPLE_SPARE), AMPLE_CELL * board.rows));
  const cell = cellToFit(board, width - gutter - 1.5 * margin, side);
  const { y } = column.top(gutter + cell * board.rows);
  const x = (width - cell * board.columns + gutter - margin / 2) / 2;
  const grid = gridAt(board, x, y + gutter, cell, gutter);
  return assemble("tall", stage, unit, chrome, fillSpare(column.rest(), grid, stage, unit));
}

/** A phone on its side: the large board takes the height, and the rest stacks beside it. */
export function shortLayout({ width, height }: Size, stage: GameStage, board: BoardSize): Layout {
  const unit = Math.max(0.9, Math.min(width / 760, height / 390));
  const [margin, gutter] = [MARGIN * unit, GUTTER * unit];
  const cell = cellToFit(board, width - 310 * unit, height - gutter - 1.5 * margin);
  const side = cell * board.columns;
  const columnWidth = Math.min(460 * unit, width - side - gutter - 3 * margin);
  const left = (width - columnWidth - margin - gutter - side) / 2;
  const y = (height - cell * board.rows + gutter - margin / 2) / 2;
  const grid = gridAt(board, left + columnWidth + margin + gutter, y, cell, gutter);
  const column = stack(rect(left, margin, columnWidth, height - 2 * margin), GAP * unit);
  const chrome = { ...takeChrome(column, unit), ...takeStrips(column, stage, unit) };
  return assemble("short", stage, unit, chrome, fillSpare(column.rest(), grid, stage, unit));
}
