import { type Ship, SIDES, type Square, stepFrom } from "../../engine";
import { centreOf, type Grid, gridRect, intersects, type Rect, rect, type Size } from "./geometry";

/** A square where a ship is known by name, but can't be drawn. */
export interface NamedSquare {
  readonly square: Square;
  readonly ship: Ship;
}

export interface NameTag {
  readonly ship: Ship;
  readonly area: Rect;
}

/** In squares, from the middle of one: a tag sits on its lower edge, or failing that its upper. */
const DROPS = [0.42, -0.42];

const adjoin = (a: NamedSquare, b: NamedSquare): boolean =>
  a.ship === b.ship && SIDES.some((side) => stepFrom(a.square, side) === b.square);

/** Neighbouring squares with one name. */
function runsOf(named: readonly NamedSquare[]): readonly (readonly NamedSquare[])[] {
  return named.reduce<readonly (readonly NamedSquare[])[]>((runs, next) => {
    const joined = runs.filter((run) => run.some((each) => adjoin(each, next)));
    return [...runs.filter((run) => !joined.includes(run)), [next, ...joined.flat()]];
  }, []);
}

/** One tag for each run of squares, inside the board. A tag that could only cover another is left out. */
export function placeTags(
  named: readonly NamedSquare[],
  grid: Grid,
  measure: (ship: Ship) => Size,
): readonly NameTag[] {
  const board = gridRect(grid);
  const tagAt = ({ square, ship }: NamedSquare, drop: number): NameTag => {
    const [{ x, y }, { width, height }] = [centreOf(grid, square), measure(ship)];
    const left = Math.max(board.x, Math.min(x - width / 2, board.x + board.width - width));
    const top = Math.max(
      board.y,
      Math.min(y + drop * grid.cell - height / 2, board.y + board.height - height),
    );
    return { ship, area: rect(left, top, width, height) };
  };
  // Short runs have the fewest places to choose from, so they choose first.
  return runsOf(named)
    .toSorted((a, b) => a.length - b.length)
    .reduce<readonly NameTag[]>((tags, run) => {
      const places = DROPS.flatMap((drop) => run.map((each) => tagAt(each, drop)));
      const free = places.find(({ area }) => !tags.some((tag) => intersects(tag.area, area)));
      return tags.concat(free ?? []);
    }, []);
}
