import { type Chart, indexOf, type Ship, type Variant } from "../engine";
import { type Tables, tablesFor } from "./placements";

/** A chart, worked into the form that the search needs. */
export interface Position {
  readonly tables: Tables;
  /**
   * For each ship of the fleet, the placements that agree with the chart when the other ships are left out of account.
   * Among twins the sunk come first, and those afloat share one array.
   */
  readonly ships: readonly (readonly number[])[];
  /** The squares that a ship must cover. Sinkings come first, since they leave the fewest choices. */
  readonly hits: readonly number[];
}

/** Later than any turn. */
const NEVER = 1000;

/** The engine's `candidates`, in numbers: this runs on every move of every benchmark game. */
export function positionOf(chart: Chart, variant: Variant): Position {
  const tables = tablesFor(variant);
  const hits: number[] = [];
  for (const { square, answer } of chart) {
    if (answer.kind === "hit") hits.push(indexOf(square, variant));
    if (answer.kind === "sunk") hits.unshift(indexOf(square, variant));
  }

  // A ship sinks with the last shot at its squares, and is afloat if that shot has never come.
  function agreeing(ship: Ship, sinking: number): readonly number[] {
    const firedAt = new Int16Array(tables.cellCount).fill(NEVER);
    chart.forEach(({ square, answer }, turn) => {
      const couldBeOnShip = turn === sinking || (answer.kind === "hit" && (answer.ship ?? ship) === ship);
      firedAt[indexOf(square, variant)] = couldBeOnShip ? turn : NEVER + 1;
    });
    return tables.byShip.get(ship)!.filter((placement) => {
      let last = 0;
      for (const cell of tables.cells[placement]!) last = Math.max(last, firedAt[cell]!);
      return last === sinking;
    });
  }

  const ships = [...tables.byShip.keys()].flatMap((ship) => {
    const sinkings = chart.flatMap(({ answer }, turn) =>
      answer.kind === "sunk" && answer.ship === ship ? turn : [],
    );
    const twins = variant.fleet.filter((each) => each === ship);
    const afloat = sinkings.length < twins.length ? agreeing(ship, NEVER) : [];
    return twins.map((_, i) => (i < sinkings.length ? agreeing(ship, sinkings[i]!) : afloat));
  });
  return { tables, ships, hits };
}

/** In how many ways the twins afloat can change places. A search counts each fleet this many times. */
export function orderingsOf({ ships }: Position): number {
  return ships.reduce((product, ship, i) => product * (i - ships.indexOf(ship) + 1), 1);
}

export function narrowed(
  { tables, ships, hits }: Position,
  isKept: (placement: number) => boolean,
): Position {
  const kept = new Map([...new Set(ships)].map((ship) => [ship, ship.filter(isKept)]));
  return { tables, ships: ships.map((ship) => kept.get(ship)!), hits };
}

/** Under no touching, drops the placements that lie beside a hit, since the ship on that hit would touch them. */
export function keptApart(position: Position): Position {
  const { tables, hits } = position;
  const { columns } = tables.variant;
  function isBesideHit(placement: number): boolean {
    const { left, top, right, bottom } = tables.boxes[placement]!;
    return hits.some((hit) => {
      const [x, y] = [hit % columns, Math.floor(hit / columns)];
      return Math.max(left - x, x - right, top - y, y - bottom) === 1;
    });
  }
  return narrowed(position, (each) => !isBesideHit(each));
}
