import { type BoardSize, bySeat } from "../../engine";
import { cellToFit, type Rect, rect, type Size, split, stack } from "./geometry";
import type { BoardPlan, GameStage, Layout } from "./plan";

/** Two boards side by side, as on a desktop. */
export function wideLayout({ width, height }: Size, stage: GameStage, size: BoardSize): Layout {
  const unit = Math.max(0.8, Math.min(width / 1200, height / 800));
  const header = 80 * unit;
  const caption = 26 * unit;
  const gutter = 26 * unit;
  const roster = 58 * unit;
  const strips = stage.kind === "battle" ? stage : undefined;
  const strip = strips?.weapons ? 86 * unit : 0;
  const footer = 88 * unit + (strips?.goal ? Math.max(strip, 36 * unit) : strip);
  const margin = 16 * unit;
  const chrome = header + caption + gutter + roster + footer + margin;
  const widest = (width - 150 * unit) / 2;
  const cell = cellToFit(size, widest, height - chrome);
  const depth = cell * size.rows;
  // A narrow board stands in the middle of a column that is wide enough for its roster and the log.
  const side = Math.min(widest, Math.max(cell * size.columns, depth));
  const inset = Math.round((side - cell * size.columns) / 2);
  const between = Math.min(112 * unit, (width - 2 * side) * 0.45);
  const left = Math.round((width - 2 * side - between + gutter / 2) / 2);
  const right = Math.round(left + side + between);
  const top = Math.round(header + caption + gutter + (height - chrome - depth) / 2);

  const board = (x: number): Required<BoardPlan> => ({
    grid: { ...size, x: x + inset, y: top, cell, gutter },
    caption: rect(x, top - gutter - caption, side, caption),
    roster: rect(x, top + depth + 10 * unit, side, roster - 14 * unit),
  });
  const foot = (x: number): Rect => rect(x, top + depth + roster, side, footer);

  const statusWidth = Math.min(480 * unit, width * 0.4);
  const wing = (width - statusWidth) / 2 - 1.5 * margin;
  const [actions, tools] = split(
    rect(width - wing - 1.5 * margin, margin, wing, 42 * unit),
    wing - 180 * unit,
    8 * unit,
  );
  const controls = stack(foot(right), 2 * unit);
  const common = {
    brand: rect(1.5 * margin, margin, wing, 42 * unit),
    status: rect((width - statusWidth) / 2, margin * 0.75, statusWidth, 58 * unit),
    tools,
    bar: controls.bottom(50 * unit),
  };

  if (stage.kind === "battle") {
    const news = stack(foot(left), 6 * unit);
    const goal = stage.goal && { goal: news.top(46 * unit) };
    // The weapons take all the room over the command line, so the message moves under the log.
    const rest = stage.weapons
      ? { weapons: controls.top(controls.rest().height - 6 * unit), message: news.bottom(42 * unit) }
      : { message: controls.rest() };
    return {
      form: "wide",
      unit,
      boards: [board(left), board(right)],
      panels: { ...common, ...goal, ...rest, actions, log: news.rest() },
    };
  }
  const { grid, caption: title } = board(left);
  return {
    form: "wide",
    unit,
    boards: bySeat((seat) => (seat === stage.seat ? { grid, caption: title } : undefined)),
    dock: rect(right, top, side, depth),
    panels: {
      ...common,
      actions: rect(right, top + depth + 24 * unit, side, 50 * unit),
      message: rect(left, top + depth + 24 * unit, side, roster + footer - 24 * unit),
    },
  };
}
