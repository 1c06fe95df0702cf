import { type Chart, type FleetRules, indexOf, isHit, type Odds, type Random, variantKey } from "../engine";
import { type Count, count, LAST_SHIPS, meterFor, workOf } from "./count";
import { orderingsOf, type Position, positionOf } from "./position";
import { symmetriesOf, withoutImages } from "./symmetry";

/** The estimated work that is undertaken, and the real work at which a count is given up. See docs/odds.md. */
const MOST_EXPECTED_WORK = 90e6;
const MOST_WORK = 110e6;

/** Up to this many misses, working from the empty board is quicker than counting afresh. */
const FEW_MISSES = 2;

/** The latest openings counted, since a game asks for them one after another. */
const openings = new Map<string, Count>();
const MOST_OPENINGS = 64;

const isAlwaysCounted = ({ fleet, columns, rows }: FleetRules): boolean =>
  fleet.length <= 5 && columns <= 10 && rows <= 10;

/** With no hits, every ship is free, which is the slowest case. The short cuts for it need a ship to be placed. */
const isOpening = (chart: Chart, { fleet }: FleetRules): boolean =>
  fleet.length > LAST_SHIPS && fleet.length <= 5 && !chart.some(isHit);

/** The position had the last shot been a hit. That shot might have sunk a Gunboat, so it is not charted. */
function hadLastHit(misses: Chart, rules: FleetRules): Position {
  return {
    ...positionOf(misses.slice(0, -1), rules),
    hits: misses.slice(-1).map(({ square }) => indexOf(square, rules)),
  };
}

/** Placing two twins is half the work of placing two other ships. */
function twinsFirst(position: Position): Position {
  const { ships } = position;
  const twins = ships.find((ship, i) => ship === ships[i + 1]);
  return { ...position, ships: ships.toSorted((a, b) => Number(b === twins) - Number(a === twins)) };
}

function countEmpty(rules: FleetRules): Count {
  const symmetries = symmetriesOf(rules);
  const parts = withoutImages(positionOf([], rules)).map(({ position, copies }) => ({
    copies,
    ...count(position, rules.spacing),
  }));
  const sumOf = (value: (part: Count) => number): number =>
    parts.reduce((sum, part) => sum + part.copies * value(part), 0);
  return {
    total: sumOf(({ total }) => total),
    onSquare: symmetries[0]!.map(
      (cell) =>
        symmetries.reduce((sum, to) => sum + sumOf(({ onSquare }) => onSquare[to[cell]!]!), 0) /
        symmetries.length,
    ),
  };
}

/** A miss leaves the fleets that there were before it, less those that it would have hit. */
function countOpening(misses: Chart, rules: FleetRules): Count {
  const keyOf = (chart: Chart): string =>
    `${variantKey(rules)} ${rules.spacing} ${chart.map(({ square }) => square)}`;
  const earlier = misses.slice(0, -1);
  let counted = openings.get(keyOf(misses));
  if (counted) return counted;

  if (misses.length === 0) counted = countEmpty(rules);
  else if (misses.length <= FEW_MISSES || openings.has(keyOf(earlier))) {
    const before = countOpening(earlier, rules);
    const hit = count(hadLastHit(misses, rules), rules.spacing);
    counted = {
      total: before.total - hit.total,
      onSquare: before.onSquare.map((n, cell) => n - hit.onSquare[cell]!),
    };
  } else counted = count(twinsFirst(positionOf(misses, rules)), rules.spacing);

  if (openings.size >= MOST_OPENINGS) openings.clear();
  openings.set(keyOf(misses), counted);
  return counted;
}

/** The positions that `countOpening` counts when it remembers nothing. What it remembers must not decide anything. */
function partsOfOpening(misses: Chart, rules: FleetRules): readonly Position[] {
  if (misses.length > FEW_MISSES) return [twinsFirst(positionOf(misses, rules))];
  if (misses.length === 0) return withoutImages(positionOf([], rules)).map(({ position }) => position);
  return [...partsOfOpening(misses.slice(0, -1), rules), hadLastHit(misses, rules)];
}

function countIfQuick(
  position: Position,
  chart: Chart,
  rules: FleetRules,
  random: Random,
): Count | undefined {
  const { spacing } = rules;
  const isQuick = (parts: readonly Position[]): boolean =>
    parts.reduce((work, part) => work + workOf(part, spacing, random), 0) <= MOST_EXPECTED_WORK;
  if (isOpening(chart, rules)) {
    return isAlwaysCounted(rules) || isQuick(partsOfOpening(chart, rules))
      ? countOpening(chart, rules)
      : undefined;
  }
  if (isAlwaysCounted(rules)) return count(position, spacing);
  if (!isQuick([position])) return undefined;
  const meter = meterFor(spacing, MOST_WORK);
  const counted = count(position, spacing, meter);
  return meter.work > MOST_WORK ? undefined : counted;
}

/** Counts every legal fleet that gives these answers, unless that is too much work. */
export function exactOdds(chart: Chart, rules: FleetRules, random: Random): Odds | undefined {
  const position = positionOf(chart, rules);
  const counted = countIfQuick(position, chart, rules, random);
  if (!counted) return undefined;
  const orderings = orderingsOf(position);
  return {
    fleets: Math.round(counted.total / orderings),
    onSquare: counted.onSquare.map((n) => Math.round(n / orderings)),
    exact: Number.isSafeInteger(counted.total),
  };
}
