import { type Chart, isHit, type Odds, SIZE, type Spacing, SQUARES } from "../engine";
import { lastShipsCounter } from "./lastShips";
import { CELLS, SPOTS } from "./placements";
import { type Position, positionOf } from "./position";
import { type Search, search } from "./search";

const EVEN = new Float64Array(SPOTS.length).fill(1);
const counters: Partial<Record<Spacing, Search["finish"]>> = {};

function count(position: Position, spacing: Spacing): Odds {
  counters[spacing] ??= lastShipsCounter(spacing);
  const touching = spacing === "touch" ? 1 : 0;
  const { total, bySpot } = search(position, {
    weights: EVEN,
    touching,
    mostFree: 3,
    finish: counters[spacing],
  });
  const onSquare = SQUARES.map(() => 0);
  CELLS.forEach((cells, spot) => {
    for (const cell of cells) onSquare[cell]! += bySpot[spot]!;
  });
  return { fleets: total, onSquare };
}

/** Where the grid's eight turns and reflections take a square. */
function imagesOf(cell: number): readonly number[] {
  const [x, y] = [cell % SIZE, Math.floor(cell / SIZE)];
  return [x, SIZE - 1 - x].flatMap((a) => [y, SIZE - 1 - y].flatMap((b) => [a * SIZE + b, b * SIZE + a]));
}

/** A Carrier lying across in the top left quarter stands for exactly eight, since it is never its own image. */
function countEmpty(spacing: Spacing): Odds {
  const [carriers = [], ...others] = positionOf([]).spots;
  const inQuarter = (spot: number): boolean => {
    const middle = CELLS[spot]![2]!;
    return SPOTS[spot]!.direction === "across" && middle % SIZE < SIZE / 2 && middle < SQUARES.length / 2;
  };
  const eighth = count({ spots: [carriers.filter(inQuarter), ...others], hits: [] }, spacing);
  const onSquare = SQUARES.map((_, cell) =>
    imagesOf(cell).reduce((sum, image) => sum + eighth.onSquare[image]!, 0),
  );
  return { fleets: 8 * eighth.fleets, onSquare };
}

/** The latest openings counted, since a game asks for them one after another. */
const openings = new Map<string, Odds>();
const MOST_OPENINGS = 64;
/** Up to this many misses, working from the empty board is quicker than counting afresh. */
const FEW_MISSES = 2;

/** With no hits yet, all five ships are free, which is the slowest case. A hit pins one, so this subtracts that case. */
function countOpening(misses: Chart, spacing: Spacing): Odds {
  const keyOf = (chart: Chart): string => `${spacing} ${chart.map(({ square }) => square)}`;
  const [earlier, last] = [misses.slice(0, -1), misses.at(-1)];
  let odds = openings.get(keyOf(misses));
  if (odds) return odds;

  if (!last) odds = countEmpty(spacing);
  else if (misses.length <= FEW_MISSES || openings.has(keyOf(earlier))) {
    const before = countOpening(earlier, spacing);
    const hit = count(positionOf([...earlier, { square: last.square, answer: { kind: "hit" } }]), spacing);
    odds = {
      fleets: before.fleets - hit.fleets,
      onSquare: before.onSquare.map((n, cell) => n - hit.onSquare[cell]!),
    };
  } else odds = count(positionOf(misses), spacing);

  if (openings.size >= MOST_OPENINGS) openings.clear();
  openings.set(keyOf(misses), odds);
  return odds;
}

/** Counts every legal fleet that gives these answers. The counts are whole numbers, well within a double. */
export function exactOdds(chart: Chart, spacing: Spacing): Odds {
  return chart.some(isHit) ? count(positionOf(chart), spacing) : countOpening(chart, spacing);
}
