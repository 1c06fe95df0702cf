import { type FleetRules, LENGTHS, type Odds, type Random, type Spacing } from "../engine";
import { countByRows, SHIPS_BY_ROWS } from "./byRows";
import { type Count, count, meterFor, workOf } from "./count";
import { narrowed, orderingsOf, type Position } from "./position";
import { isDiamond, type Quota } from "./quotas";

/** The estimated work that a search undertakes when nothing else can count. See docs/programming/algorithms.md. */
const MOST_EXPECTED_WORK = 90e6;

/** The same with quotas, which come on nearly every move of a game with echoes. */
const MOST_WORK_WITH_QUOTAS = 14e6;

/** A search is given up when it has done this many times the work allowed for it. */
const OVERRUN = 11 / 9;

/** A search this short takes no longer than estimating it. */
const LITTLE_WORK = 2e5;

/** Few branches are enough to choose between a search and the rows, since a wrong choice only costs some time. */
const FEW_PROBES = 24;

/** The work of a search that takes about as long as counting by rows. */
const workByRows = ({ columns, rows }: FleetRules): number => 7e6 * Math.max(1, (columns * rows) / 100) ** 3;

/** Once a ship is sunk or named a search is never long, and the rows would need a larger graph if it had a like one. */
const ONCE_FOUND = 4;

const hasSinking = ({ tables, ships, hits }: Position): boolean =>
  ships.some(([first]) => first !== undefined && tables.cells[first]!.every((cell) => hits.includes(cell)));

/** Whether the answers have told apart two ships of one length. */
function hasUnlikePair({ tables, ships }: Position): boolean {
  const lengths = ships.map(([first]) => tables.cells[first!]!.length);
  return ships.some((ship, i) => ship.length !== ships[lengths.indexOf(lengths[i]!)]!.length);
}

/** Five lengths under no touching give the rows of the largest boards too many states. */
function canCountByRows({ fleet, spacing, columns, rows }: FleetRules): boolean {
  const lengths = new Set(fleet.map((ship) => LENGTHS[ship]));
  const isTooLarge = spacing === "apart" && lengths.size === SHIPS_BY_ROWS && columns * rows > 121;
  return fleet.length === SHIPS_BY_ROWS && !isTooLarge;
}

function countWithin(
  most: number,
  position: Position,
  spacing: Spacing,
  quotas: readonly Quota[] = [],
): Count | undefined {
  const meter = meterFor(spacing, most);
  const counted = count(position, spacing, meter, quotas);
  return meter.work > most ? undefined : counted;
}

function countIfQuick(position: Position, rules: FleetRules, random: Random): Count | undefined {
  const { spacing, fleet } = rules;
  const searchIfUnder = (most: number, probes?: number): Count | undefined =>
    workOf(position, spacing, random, [], probes) <= most
      ? countWithin(OVERRUN * most, position, spacing)
      : undefined;
  if (fleet.length < SHIPS_BY_ROWS) return count(position, spacing);
  if (!canCountByRows(rules)) return searchIfUnder(MOST_EXPECTED_WORK);
  const most = workByRows(rules) * (hasSinking(position) || hasUnlikePair(position) ? ONCE_FOUND : 1);
  return searchIfUnder(most, FEW_PROBES) ?? countByRows(position, spacing);
}

/** The fleets that meet a diamond are all fleets, less those that avoid it. */
function countDiamondsByRows(
  position: Position,
  spacing: Spacing,
  [first, ...rest]: readonly Quota[],
): Count {
  if (!first) return countByRows(position, spacing);
  const all = countDiamondsByRows(position, spacing, rest);
  const clear = narrowed(position, (each) => !first.within[each]);
  if (clear.ships.some(({ length }) => length === 0)) return all;
  const avoiding = countDiamondsByRows(clear, spacing, rest);
  return {
    total: all.total - avoiding.total,
    onSquare: all.onSquare.map((fleets, cell) => fleets - avoiding.onSquare[cell]!),
  };
}

function countWithQuotas(
  position: Position,
  rules: FleetRules,
  random: Random,
  quotas: readonly Quota[],
): Count | undefined {
  const { spacing } = rules;
  const quick = countWithin(LITTLE_WORK, position, spacing, quotas);
  if (quick) return quick;
  const canUseRows = canCountByRows(rules) && quotas.every(isDiamond) && !hasSinking(position);
  const byRows = canUseRows ? workByRows(rules) * 2 ** quotas.length : Infinity;
  const most = Math.min(byRows, MOST_WORK_WITH_QUOTAS);
  if (workOf(position, spacing, random, quotas) <= most)
    return countWithin(2 * most, position, spacing, quotas);
  return byRows <= most ? countDiamondsByRows(position, spacing, quotas) : undefined;
}

/** Counts every legal fleet that agrees with a position, unless that is too much work. */
export function exactOdds(
  position: Position,
  rules: FleetRules,
  random: Random,
  quotas: readonly Quota[],
): Odds | undefined {
  const counted =
    quotas.length > 0
      ? countWithQuotas(position, rules, random, quotas)
      : countIfQuick(position, rules, random);
  if (!counted) return undefined;
  const orderings = orderingsOf(position);
  return {
    fleets: Math.round(counted.total / orderings),
    onSquare: counted.onSquare.map((n) => Math.round(n / orderings)),
    exact: Number.isSafeInteger(counted.total),
  };
}
