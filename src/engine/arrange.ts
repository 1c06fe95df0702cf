import { type Attempt, accept, refuse } from "./attempt";
import type { Budget } from "./budget";
import { bitIndexOf, bitOf, clearOf, countBits, type Way, wayOf } from "./footprint";
import type { PlacedShip } from "./placement";
import type { Spacing } from "./rules";
import type { Square } from "./square";

/** Interchangeable ships, and where one of them could lie. */
export interface Twins {
  readonly count: number;
  readonly places: readonly PlacedShip[];
}

interface Group {
  readonly count: number;
  readonly ways: readonly Way[];
}

/** About a third of a second. */
const MOST_STEPS = 4_000_000;
/** What remembering a dead end costs, in tests of one footprint. */
const MEMO_STEPS = 25;

const lessOne = (counts: readonly number[], i: number): readonly number[] =>
  counts.with(i, (counts[i] ?? 0) - 1);

/**
 * Packs ships that cover no hit. It goes square by square, starting a ship on each or leaving it empty, so what lies
 * ahead depends only on the ships left and on what sticks out past this square. No such dead end is tried twice.
 */
function pack(groups: readonly Group[], budget: Budget): readonly Way[] | undefined {
  const all = groups.flatMap(({ ways }, group) =>
    ways.map((way) => ({ way, group, start: bitIndexOf(way.ship.from) })),
  );
  const usable = all.reduce((bits, { way }) => bits | way.footprint, 0n);
  const squares = [...usable.toString(2)]
    .toReversed()
    .flatMap((digit, at) =>
      digit === "1" ? { at, bit: 1n << BigInt(at), starts: all.filter(({ start }) => start === at) } : [],
    );
  const lastStarts = groups.map((_, i) =>
    Math.max(...all.map(({ group, start }) => (group === i ? start : -1))),
  );
  const deadEnds = new Set<string>();
  budget.steps -= all.length * squares.length * 0.2;

  function fill(
    next: number,
    taken: bigint,
    counts: readonly number[],
    spare: number,
  ): readonly Way[] | undefined {
    if (counts.every((count) => count === 0)) return [];
    const square = squares[next];
    if (!square || spare < 0 || counts.some((count, i) => count > 0 && (lastStarts[i] ?? -1) < square.at))
      return undefined;
    if (taken & square.bit) return fill(next + 1, taken, counts, spare);
    const key = `${next} ${counts} ${(taken >> BigInt(square.at)).toString(32)}`;
    budget.steps -= MEMO_STEPS;
    if (budget.steps < 0 || deadEnds.has(key)) return undefined;
    for (const { way, group } of square.starts) {
      const rest =
        counts[group] &&
        !(taken & way.footprint) &&
        fill(next + 1, taken | way.footprint, lessOne(counts, group), spare);
      if (rest) return [way, ...rest];
    }
    const rest = fill(next + 1, taken, counts, spare - 1);
    if (!rest) deadEnds.add(key);
    return rest;
  }

  const needed = groups.reduce(
    (sum, { count, ways }) => sum + count * countBits(ways[0]?.footprint ?? 0n),
    0,
  );
  return fill(
    0,
    0n,
    groups.map(({ count }) => count),
    squares.length - needed,
  );
}

/** Each ship takes its first free place. This settles nearly every position, and proves nothing when it fails. */
function packGreedily(groups: readonly Group[]): readonly Way[] | undefined {
  const placed: Way[] = [];
  let taken = 0n;
  for (const { ways } of groups.flatMap((group) => Array.from({ length: group.count }, () => group))) {
    const way = ways.find(({ footprint }) => !(footprint & taken));
    if (!way) return undefined;
    placed.push(way);
    taken |= way.footprint;
  }
  return placed;
}

/** The largest ships are tried alone first: if they don't fit, that shows much sooner without the small ones. */
function packFree(groups: readonly Group[], budget: Budget): readonly Way[] | undefined {
  let packed = packGreedily(groups);
  if (packed) return packed;
  for (let kinds = 1; kinds <= groups.length; kinds++) {
    packed = packGreedily(groups.slice(0, kinds)) ?? pack(groups.slice(0, kinds), budget);
    if (!packed) return undefined;
  }
  return packed;
}

/** Places all these ships so that none clash and one lies on each set of `needs`: a hit, or a diamond. List the largest first. */
export function arrange(
  twins: readonly Twins[],
  needs: readonly (readonly Square[])[],
  spacing: Spacing,
  budget: Budget = { steps: MOST_STEPS },
): Attempt<readonly PlacedShip[], "impossible" | "gaveUp"> {
  const ways = twins.map(({ places }) => places.map((ship) => wayOf(ship, spacing)));
  const targets = needs
    .map((squares) => squares.reduce((all, square) => all | bitOf(square), 0n))
    .map((bits, number) => ({
      number,
      bits,
      covers: ways.flatMap((list, group) =>
        list.filter(({ squares }) => squares & bits).map((way) => ({ way, group })),
      ),
    }));
  const deadEnds = new Set<string>();

  function cover(open: typeof targets, taken: bigint, counts: readonly number[]): readonly Way[] | undefined {
    const key = `${counts} ${taken.toString(32)} ${open.map(({ number }) => number)}`;
    budget.steps -= MEMO_STEPS + open.reduce((sum, { covers }) => sum + covers.length, 0);
    if (budget.steps < 0 || deadEnds.has(key)) return undefined;
    deadEnds.add(key);
    // The need that the fewest places meet goes first, so that a dead end shows early.
    const [choices] = open
      .map(({ covers }) => covers.filter(({ way, group }) => counts[group] && !(way.footprint & taken)))
      .toSorted((a, b) => a.length - b.length);
    if (!choices) {
      const free = counts.flatMap((count, i) =>
        count > 0 ? { count, ways: clearOf(taken, ways[i] ?? []) } : [],
      );
      budget.steps -= ways.reduce((sum, { length }) => sum + length, 0);
      return packFree(free, budget);
    }
    for (const { way, group } of choices) {
      const rest = cover(
        open.filter(({ bits }) => !(bits & way.squares)),
        taken | way.footprint,
        lessOne(counts, group),
      );
      if (rest) return [way, ...rest];
    }
    return undefined;
  }

  const found = cover(
    targets,
    0n,
    twins.map(({ count }) => count),
  );
  return found ? accept(found.map(({ ship }) => ship)) : refuse(budget.steps < 0 ? "gaveUp" : "impossible");
}
