import { idsOf, LENGTHS, SHIPS, type Ship, type ShipId, shipOf } from "../../engine";
import { middleOf, type Point, type Rect, rect } from "./geometry";
import type { Layout } from "./plan";

/** A ship and its twins, on show in a dock or a roster over the name that they share. */
export interface Slot {
  readonly ship: Ship;
  readonly area: Rect;
  /** The size of one of a ship's squares. */
  readonly cell: number;
  /** The middle of each ship. */
  readonly places: readonly (Point & { readonly id: ShipId })[];
  /** The line between the ships and their name. */
  readonly foot: Point;
}

/** Twins, and the rows and columns that they stand in. */
interface Block {
  readonly ship: Ship;
  readonly ids: readonly ShipId[];
  readonly rows: number;
  readonly columns: number;
}

type Line = readonly Block[];

// In squares.
const TWIN_GAP = 0.15;
const BLOCK_GAP = 0.35;
/** A hull is narrower than its square, so twins can stand closer than that. */
const ROW_PITCH = 0.8;
/** The width that a name needs, for each unit of its height. */
const NAME_SHAPE = 3.8;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
const spanOf = ({ ship, columns }: Block): number =>
  Math.max(3, columns * (LENGTHS[ship] + TWIN_GAP) - TWIN_GAP) + BLOCK_GAP;
const depthOf = (line: Line): number => 1 + (Math.max(...line.map(({ rows }) => rows)) - 1) * ROW_PITCH;

/** Every way to stack each set of twins, flattest first. */
function stackings(fleet: readonly Ship[]): readonly Line[] {
  return SHIPS.filter((ship) => fleet.includes(ship)).reduce<readonly Line[]>(
    (lines, ship) => {
      const ids = idsOf(fleet).filter((id) => shipOf(id) === ship);
      const widths = new Set(ids.map((_, i) => Math.ceil(ids.length / (i + 1))));
      const blocks = [...widths].map((columns) => ({
        ship,
        ids,
        columns,
        rows: Math.ceil(ids.length / columns),
      }));
      return lines.flatMap((line) => blocks.map((block) => [...line, block]));
    },
    [[]],
  );
}

/** One line, a line for each block, or two lines that are as even as they can be. */
function lineBreaks(blocks: Line): readonly (readonly Line[])[] {
  const longest = (lines: readonly Line[]): number => Math.max(...lines.map((line) => sum(line.map(spanOf))));
  const halves = blocks.slice(1).map((_, i) => [blocks.slice(0, i + 1), blocks.slice(i + 1)]);
  const even = halves.toSorted((a, b) => longest(a) - longest(b)).slice(0, 1);
  return [[blocks], blocks.map((block) => [block]), ...even];
}

/** The squares with which a line just fills `width`, when no block may be narrower than a name. */
function cellToFill(line: Line, width: number, nameWidth: number): number {
  const spans = line.map(spanOf).toSorted((a, b) => a - b);
  return Math.min(...spans.map((_, narrow) => (width - narrow * nameWidth) / sum(spans.slice(narrow))));
}

function slotOf(block: Block, area: Rect, cell: number, nameHeight: number, depth: number): Slot {
  const { ship, ids, rows, columns } = block;
  const { x, y } = middleOf({ ...area, height: area.height - nameHeight });
  const places = ids.map((id, i) => {
    const row = Math.floor(i / columns);
    const abreast = Math.min(columns, ids.length - row * columns);
    return {
      id,
      x: x + ((i % columns) - (abreast - 1) / 2) * (LENGTHS[ship] + TWIN_GAP) * cell,
      y: y + (row - (rows - 1) / 2) * ROW_PITCH * cell,
    };
  });
  return { ship, area, cell, places, foot: { x, y: y + (depth * cell) / 2 } };
}

/** Lays a fleet out in whichever way shows it largest. */
export function arrangeShips(
  fleet: readonly Ship[],
  area: Rect,
  nameHeight: number,
  largestCell: number,
): readonly Slot[] {
  const nameWidth = nameHeight * NAME_SHAPE;
  const fill = (line: Line): number =>
    cellToFill(line, area.width, Math.min(nameWidth, area.width / line.length));
  const options = stackings(fleet)
    .flatMap(lineBreaks)
    .map((lines) => {
      const byHeight = (area.height - lines.length * nameHeight) / sum(lines.map(depthOf));
      return { lines, cell: Math.max(1, Math.min(largestCell, byHeight, ...lines.map(fill))) };
    });
  const { lines, cell } = options.reduce((best, option) => (option.cell > best.cell ? option : best));

  const slack = (area.height - sum(lines.map(depthOf)) * cell) / lines.length;
  const heights = lines.map((line) => depthOf(line) * cell + slack);
  return lines.flatMap((line, row) => {
    const least = Math.min(nameWidth, area.width / line.length);
    const widths = line.map((block) => Math.max(least, spanOf(block) * fill(line)));
    return line.map((block, i) => {
      const [x, y] = [area.x + sum(widths.slice(0, i)), area.y + sum(heights.slice(0, row))];
      return slotOf(block, rect(x, y, widths[i] ?? 0, heights[row] ?? 0), cell, nameHeight, depthOf(line));
    });
  });
}

export const dockTextSize = ({ form, unit }: Layout): number => (form === "wide" ? 14 : 11) * unit;

export const dockSlots = (
  fleet: readonly Ship[],
  area: Rect,
  textSize: number,
  largestCell: number,
): readonly Slot[] => arrangeShips(fleet, area, textSize * 1.5, largestCell);
