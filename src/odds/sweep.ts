import type { Odds, Spacing } from "../engine";
import { sumBySquare } from "./placements";
import { keptApart, type Position } from "./position";

// Counts a crowded board a square at a time. Ways that leave the same ships and the same squares ahead are merged.
// Under no touching, ships and board grow by a square to the right and down, so that only overlap is forbidden.

/** Only boards with this share of their room taken have few enough states. */
const CROWDED = 0.72;
const MOST_STATES = 150_000;

interface State {
  /** A bit for each square taken, from the current one on; and above those, a bit for each ship placed. */
  readonly taken: bigint;
  /** How many more squares can be left empty. */
  readonly spare: number;
  waysIn: number;
  waysOut: number;
}

interface Move {
  readonly from: State;
  readonly to: State;
  readonly placement: number | undefined;
}

const bit = (place: number): bigint => 1n << BigInt(place);

function layOut(
  { tables, ships }: Position,
  growth: number,
): { width: number; cellsOf: (placement: number) => number[]; size: number; usable: Set<number> } {
  const width = tables.variant.columns + growth;
  function cellsOf(placement: number): number[] {
    const { left, top, right, bottom } = tables.boxes[placement]!;
    const across = right - left + 1 + growth;
    return Array.from(
      { length: across * (bottom - top + 1 + growth) },
      (_, i) => (top + Math.floor(i / across)) * width + left + (i % across),
    );
  }
  return {
    width,
    cellsOf,
    size: width * (tables.variant.rows + growth),
    usable: new Set([...new Set(ships)].flat().flatMap(cellsOf)),
  };
}

/** Exact odds, unless the board has too much room or too many states. */
export function sweptOdds(given: Position, spacing: Spacing): Odds | undefined {
  const position = spacing === "apart" ? keptApart(given) : given;
  const { tables, ships, hits } = position;
  const { columns } = tables.variant;
  const { width, cellsOf, size, usable } = layOut(position, spacing === "apart" ? 1 : 0);
  const needed = ships.reduce(
    (sum, [first]) => sum + (first === undefined ? Infinity : cellsOf(first).length),
    0,
  );
  if (needed < CROWDED * usable.size) return undefined;

  const mustCover = new Set(hits.map((hit) => Math.floor(hit / columns) * width + (hit % columns)));
  const starts = [...new Set(ships)].flatMap((ship) => {
    const twins = ships.flatMap((each, i) => (each === ship ? bit(size + i) : []));
    return ship.map((placement) => {
      const cells = cellsOf(placement);
      return {
        placement,
        twins,
        first: cells[0],
        squares: cells.reduce((bits, cell) => bits | bit(cell), 0n),
      };
    });
  });

  const canStart = needed <= usable.size && [...mustCover].every((hit) => usable.has(hit));
  const start: State = { taken: 0n, spare: usable.size - needed, waysIn: 1, waysOut: 0 };
  let states = canStart ? [start] : [];
  const moves: Move[] = [];
  let made = 0;
  for (const cell of [...usable].sort((a, b) => a - b)) {
    const here = bit(cell);
    const choices = starts.filter(({ first }) => first === cell);
    // Keys are text because a Map hashes only the low bits of a bigint.
    const next = new Map<string, State>();
    const move = (from: State, taken: bigint, spare: number, placement?: number): void => {
      const key = taken.toString(32);
      const to = next.get(key) ?? { taken, spare, waysIn: 0, waysOut: 0 };
      if (to.waysIn === 0) next.set(key, to);
      to.waysIn += from.waysIn;
      moves.push({ from, to, placement });
    };
    for (const state of states) {
      const { taken, spare } = state;
      if (taken & here) {
        move(state, taken ^ here, spare);
        continue;
      }
      if (spare > 0 && !mustCover.has(cell)) move(state, taken, spare - 1);
      for (const { placement, twins, squares } of choices) {
        const ship = taken & squares ? undefined : twins.find((twin) => !(taken & twin));
        if (ship) move(state, (taken | squares | ship) ^ here, spare, placement);
      }
    }
    states = [...next.values()];
    made += states.length;
    if (made > MOST_STATES) return undefined;
  }

  // No more than the spare squares were left empty, so every ship has been placed.
  for (const state of states) state.waysOut = 1;
  const byPlacement = new Float64Array(tables.placements.length);
  for (const { from, to, placement } of moves.reverse()) {
    from.waysOut += to.waysOut;
    if (placement !== undefined) byPlacement[placement]! += from.waysIn * to.waysOut;
  }
  return {
    fleets: start.waysOut,
    onSquare: sumBySquare(tables, byPlacement),
    exact: Number.isSafeInteger(start.waysOut),
  };
}
