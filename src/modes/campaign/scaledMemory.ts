import {
  type BoardSize,
  clash,
  columnOf,
  draftOf,
  type Fleet,
  type FleetRules,
  type Memory,
  type PastFleet,
  type PlacedShip,
  pick,
  placementsOn,
  type Random,
  rowOf,
  seeded,
  shipsIn,
  validate,
  variantIn,
} from "../../engine";

/** More than any distance on a board, so a ship turns only if it must. */
const COST_OF_TURNING = 2;

/** How far along its room to slide a ship lies, from 0 to 1 each way. So a ship on an edge is on it on any board. */
function positionOf({ from, squares }: PlacedShip, { columns, rows }: BoardSize): readonly [number, number] {
  const to = squares.at(-1) ?? from;
  const along = (line: typeof columnOf, lines: number): number =>
    line(from) / (lines - 1 - line(to) + line(from));
  return [along(columnOf, columns), along(rowOf, rows)];
}

/** Largest ship for largest ship. Ships that the past fleet has no match for lie at random, and so show no habit. */
function scaleFleet({ fleet, variant }: PastFleet, rules: FleetRules, random: Random): Fleet | undefined {
  const models = shipsIn(fleet);
  const placed: PlacedShip[] = [];
  for (const [i, ship] of rules.fleet.entries()) {
    const free = placementsOn(rules)[ship].filter(
      (way) => !placed.some((other) => clash(way, other, rules.spacing)),
    );
    if (free.length === 0) return undefined;
    const model = models[i] ?? pick(free, random);
    const [x, y] = positionOf(model, models[i] ? variant : rules);
    const distance = (way: PlacedShip): number => {
      const [wayX, wayY] = positionOf(way, rules);
      return Math.hypot(wayX - x, wayY - y) + (way.direction === model.direction ? 0 : COST_OF_TURNING);
    };
    placed.push(free.reduce((best, way) => (distance(way) < distance(best) ? way : best)));
  }
  const scaled = validate(draftOf(placed), rules);
  return scaled.ok ? scaled.value : undefined;
}

/** Redraws fleets seen on any boards as fleets under these rules, since a bot learns from one variant only. */
export function scaledMemory(pastFleets: readonly PastFleet[], rules: FleetRules): Memory {
  return pastFleets.flatMap((pastFleet, i) => {
    const fleet = scaleFleet(pastFleet, rules, seeded(i));
    return fleet ? { fleet, variant: variantIn(rules), spacing: rules.spacing } : [];
  });
}
