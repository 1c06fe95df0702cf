import { cached, type Random, type Spacing, variantKey } from "../engine";
import { lastShipsCounter } from "./lastShips";
import type { Options } from "./options";
import { sumBySquare, type Tables } from "./placements";
import { keptApart, type Position } from "./position";
import { quotaSearch } from "./quotaSearch";
import type { Quota } from "./quotas";
import { type Meter, type Search, search, type Totals } from "./search";

/** As `Odds`, but each fleet is counted once for every ordering of its twins afloat. */
export interface Count {
  readonly total: number;
  readonly onSquare: readonly number[];
}

/** The most ships that are counted without being placed. */
export const LAST_SHIPS = 3;

/** The work of counting them, for each of their options, by how many they are. */
const COSTS: Readonly<Record<Spacing, readonly number[]>> = { touch: [0, 1, 8, 20], apart: [0, 1, 20, 50] };

/** And the work that is the same however few their options are. */
const FIXED_COSTS = [0, 0, 200, 1200];

/** Branches followed to estimate the work of following all. */
const PROBES = 300;

const finishFor = cached(
  ([{ variant }, spacing]: [Tables, Spacing]) => `${spacing} ${variantKey(variant)}`,
  ([tables, spacing]) => lastShipsCounter(tables, spacing),
);

export const meterFor = (spacing: Spacing, most: number): Meter => ({
  work: 0,
  most,
  costOfFinish: (free: readonly Options[]) =>
    FIXED_COSTS[free.length]! +
    COSTS[spacing][free.length]! * free.reduce((sum, { length }) => sum + length, 0),
});

function run(
  given: Position,
  spacing: Spacing,
  quotas: readonly Quota[],
  how: Pick<Search, "finish" | "sample" | "meter">,
): Totals {
  const position = spacing === "apart" ? keptApart(given) : given;
  const plan = {
    weights: new Float64Array(position.tables.placements.length).fill(1),
    touching: spacing === "touch" ? 1 : 0,
    mostFree: LAST_SHIPS,
    ...how,
  };
  if (quotas.length === 0) return search(position, plan);
  return quotaSearch(position, quotas, spacing, { meter: meterFor(spacing, Infinity), ...plan });
}

/** If the meter runs out, the count is wrong. */
export function count(
  position: Position,
  spacing: Spacing,
  meter?: Meter,
  quotas: readonly Quota[] = [],
): Count {
  const finish = finishFor([position.tables, spacing]);
  const { total, byPlacement } = run(position, spacing, quotas, meter ? { finish, meter } : { finish });
  return { total, onSquare: sumBySquare(position.tables, byPlacement) };
}

/** About how much work `count` would be. */
export function workOf(
  position: Position,
  spacing: Spacing,
  random: Random,
  quotas: readonly Quota[] = [],
  probes: number = PROBES,
): number {
  const meter = meterFor(spacing, Infinity);
  run(position, spacing, quotas, { finish: () => 0, sample: { budget: probes, random }, meter });
  return meter.work;
}
