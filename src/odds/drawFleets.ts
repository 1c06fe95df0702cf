import { type Clue, indexOf, type Random } from "../engine";
import { OVERLAPPING, type Tables, TOUCHING } from "./placements";
import { keptApart, orderingsOf, type Position } from "./position";
import type { Weighting } from "./search";

export interface WeightedFleets {
  /** The placements of fleet `i`, in no order, start at `i * position.ships.length`. */
  readonly placements: Int16Array;
  /** By fleet. Their sum estimates, without bias, the weight of all the fleets that agree with what is known. */
  readonly weights: Float64Array;
}

/** A hit or a clue: from `least` to `most` ship squares must be in it. */
interface Need {
  /** By placement, how many of its squares count. */
  readonly within: Uint8Array;
  readonly least: number;
  readonly most: number;
}

/** Some of one ship's placements, with the running sum of their shares of that ship's weight. */
interface Urn {
  readonly placements: readonly number[];
  readonly sums: readonly number[];
  readonly share: number;
}

function needOf(tables: Tables, { squares, ships, least, most }: Clue): Need {
  const { variant, cells, placements, cellCount } = tables;
  const isIn = new Uint8Array(cellCount);
  for (const square of squares) isIn[indexOf(square, variant)] = 1;
  const within = new Uint8Array(cells.length);
  for (let placement = 0; placement < cells.length; placement++)
    if (!ships || ships.includes(placements[placement]!.ship))
      for (const cell of cells[placement]!) within[placement]! += isIn[cell]!;
  return { within, least, most };
}

/** Each ship's placements, less those that break a clue about each ship, or clash with a ship whose place is sure. */
function optionsIn(
  { tables, ships }: Position,
  clues: readonly Clue[],
  clash: number,
): (readonly number[])[] {
  const { placements, contacts } = tables;
  let options = [...ships];
  for (const clue of clues.filter(({ ofEach }) => ofEach)) {
    const { within, least, most } = needOf(tables, clue);
    const fits = (way: number): boolean =>
      clue.ships?.includes(placements[way]!.ship) === false ||
      (within[way]! >= least && within[way]! <= most);
    options = options.map((ways) => ways.filter(fits));
  }
  options.forEach((_, sure) => {
    if (options[sure]!.length !== 1) return;
    const row = options[sure]![0]! * placements.length;
    options.forEach((ways, ship) => {
      if (ship !== sure) options[ship] = ways.filter((way) => contacts[row + way]! < clash);
    });
  });
  return options;
}

function urnOf(placements: readonly number[], weights: ArrayLike<number>, whole: number): Urn {
  let share = 0;
  const sums = placements.map((placement) => {
    share += weights[placement]! / whole;
    return share;
  });
  return { placements, sums, share };
}

function drawFrom({ placements, sums }: Urn, point: number): number {
  let low = 0;
  for (let high = sums.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (sums[middle]! > point) high = middle;
    else low = middle + 1;
  }
  return placements[low]!;
}

/**
 * Draws up to `count` fleets that agree with a position and its settled clues, in `count` steps for each ship.
 * The fleets grow side by side. Each takes a ship that serves its first unmet need, those that clash are dropped, and
 * the rest are copied by their weight. On a tight board none may be completed, although fleets exist.
 */
export function drawFleets(
  given: Position,
  clues: readonly Clue[],
  count: number,
  random: Random,
  { weights, touching }: Weighting,
): WeightedFleets {
  const position = touching === 0 ? keptApart(given) : given;
  const { tables, hits } = position;
  const { contacts, covers, cells } = tables;
  const ways = cells.length;
  const options = optionsIn(position, clues, touching === 0 ? TOUCHING : OVERLAPPING);
  const size = options.length;
  const factors = Float64Array.of(1, touching, 0);
  const wholes = options.map((each) => each.reduce((sum, placement) => sum + weights[placement]!, 0));
  const urnsFor = (serves: (placement: number) => boolean): readonly Urn[] =>
    options.map((each, ship) => urnOf(each.filter(serves), weights, wholes[ship]!));

  // A ship whose place is sure starts in every fleet.
  const sure = options.flatMap((each) => (each.length === 1 ? each : []));
  const counted = clues.filter(({ ofEach }) => !ofEach).map((clue) => needOf(tables, clue));
  const needs = [
    ...hits
      .filter((hit) => !sure.some((placement) => covers[hit * ways + placement]))
      .map((hit) => ({ within: covers.subarray(hit * ways, (hit + 1) * ways), least: 1, most: 1 })),
    ...counted,
  ]
    .map(({ within, least, most }) => {
      const urns = urnsFor((placement) => within[placement]! > 0);
      return { within, least, most, urns, ease: urns.reduce((sum, { share }) => sum + share, 0) };
    })
    .toSorted((a, b) => a.ease - b.ease);
  const anywhere = urnsFor(() => true);

  // By fleet: its placements, the need that each was drawn for, and a bit for each ship still to place.
  let placed = new Int16Array(count * size);
  let served = new Int16Array(count * size);
  let left = new Int32Array(count);
  let weight = new Float64Array(count);
  const nextNeed = new Int16Array(count);
  const shares = new Float64Array(count);
  let alive = options.some(({ length }) => length === 0) ? 0 : 1;
  placed.set(sure);
  left[0] = options.reduce((bits, { length }, ship) => (length > 1 ? bits | (1 << ship) : bits), 0);
  weight[0] = wholes.reduce((product, whole) => product * whole, 1 / orderingsOf(position));
  for (const [i, a] of sure.entries())
    for (const b of sure.slice(0, i)) weight[0] *= factors[contacts[a * ways + b]!]!;

  /** The first need that a fleet's first ships leave unmet, or -1 if they overfill one. */
  function firstUnmet(fleets: Int16Array, start: number, ships: number): number {
    let first = needs.length;
    for (let need = needs.length - 1; need >= 0; need--) {
      const { within, least, most } = needs[need]!;
      let found = 0;
      for (let i = start; i < start + ships; i++) found += within[fleets[i]!]!;
      if (found > most) return -1;
      if (found < least) first = need;
    }
    return first;
  }

  function addShip(stage: number): void {
    let total = 0;
    for (let fleet = 0; fleet < alive; fleet++) {
      const need = firstUnmet(placed, fleet * size, stage);
      let share = Number(need === needs.length);
      if (need >= 0 && need < needs.length)
        for (let ship = 0; ship < size; ship++)
          if (left[fleet]! & (1 << ship)) share += needs[need]!.urns[ship]!.share;
      nextNeed[fleet] = need;
      shares[fleet] = share;
      total += weight[fleet]! * share;
    }
    const [grown, grownServed] = [new Int16Array(count * size), new Int16Array(count * size)];
    const [grownLeft, grownWeight] = [new Int32Array(count), new Float64Array(count)];
    const step = total / count;
    let kept = 0;
    // A point falls at random in each step. It picks a fleet, and its place in that fleet's stretch picks the next ship.
    let drawn = 0;
    let point = random() * step;
    for (let fleet = 0, end = 0; fleet < alive; fleet++) {
      const need = nextNeed[fleet]!;
      const start = end;
      end += weight[fleet]! * shares[fleet]!;
      for (; point < end && drawn < count; point = (++drawn + random()) * step) {
        const urns = need < needs.length ? needs[need]!.urns : anywhere;
        let rest = (point - start) / weight[fleet]!;
        let ship = 0;
        for (let bits = left[fleet]!; bits; bits &= bits - 1) {
          ship = 31 - Math.clz32(bits & -bits);
          if (rest < urns[ship]!.share) break;
          rest -= urns[ship]!.share;
        }
        if (urns[ship]!.share === 0) continue;
        const placement = drawFrom(urns[ship]!, rest);
        let fit = step;
        for (let i = 0; i < stage; i++) {
          const other = placed[fleet * size + i]!;
          fit *= factors[contacts[other * ways + placement]!]!;
          grown[kept * size + i] = other;
          grownServed[kept * size + i] = served[fleet * size + i]!;
        }
        if (fit === 0) continue;
        grown[kept * size + stage] = placement;
        grownServed[kept * size + stage] = need;
        grownLeft[kept] = left[fleet]! ^ (1 << ship);
        grownWeight[kept++] = fit;
      }
    }
    [placed, served, left, weight, alive] = [grown, grownServed, grownLeft, grownWeight, kept];
  }

  for (let stage = sure.length; stage < size; stage++) addShip(stage);

  let kept = 0;
  for (let fleet = 0; fleet < alive; fleet++) {
    const [start, end] = [fleet * size, (fleet + 1) * size];
    if (firstUnmet(placed, start, size) < needs.length) continue;
    // Any of the later ships that serve a need could have been drawn for it, and the fleet must count once.
    let orders = 1;
    for (let i = start + sure.length; i < end && served[i]! < needs.length; i++) {
      const { within } = needs[served[i]!]!;
      let rivals = 0;
      for (let later = i; later < end; later++) if (within[placed[later]!]) rivals++;
      orders *= rivals;
    }
    for (let i = 0; i < size; i++) placed[kept * size + i] = placed[start + i]!;
    weight[kept++] = weight[fleet]! / orders;
  }
  return { placements: placed.subarray(0, kept * size), weights: weight.subarray(0, kept) };
}
