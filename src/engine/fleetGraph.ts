import type { Twins } from "./arrange";
import type { PlacedShip } from "./placement";
import type { Random } from "./random";
import type { Spacing } from "./rules";
import { columnOf, rowOf, type Square } from "./square";

// Lists a crowded board's fleets as the paths through a graph, which is built a square at a time, in reading order.
// Ways that leave the same ships to place and the same squares taken ahead are merged into one state.
// Under no touching, ships and board grow by a square to the right and down, so that only overlap is forbidden.

/** Only boards with this share of their room taken have few enough states. */
const CROWDED = 0.72;
const MOST_STATES_AT_ONCE = 2 ** 16;

// A state is two words, with three bits for each column: how many of its squares ahead are taken.
// The second word also has the number of ships left in each group.
const LOW_COLUMNS = 10;
const FIRST_COUNT_BIT = 9;

/** Each path from state 0 to state `end` is one fleet. */
export interface FleetGraph {
  /** Three numbers a step: from, to, and the ship that it starts, or `PASS`. They are in order of `from`, and lead upwards. */
  readonly steps: Int32Array;
  readonly ships: readonly PlacedShip[];
  readonly end: number;
}

const PASS = -1;

/** A placement as a change to a state. It needs the bits of `clear` to be 0, and one of `left` to be 1. */
interface Start {
  readonly ship: PlacedShip;
  readonly cells: readonly number[];
  readonly left: number;
  readonly clearLow: number;
  readonly clearHigh: number;
  readonly addLow: number;
  readonly addHigh: number;
}

const lowUnit = (column: number): number => (column < LOW_COLUMNS ? 1 << (3 * column) : 0);
const highUnit = (column: number): number => (column < LOW_COLUMNS ? 0 : 1 << (3 * (column - LOW_COLUMNS)));

interface Layout {
  readonly width: number;
  readonly cellOf: (square: Square) => number;
  readonly starts: readonly Start[];
  readonly allShips: number;
  readonly needed: number;
}

function layOut(twins: readonly Twins[], growth: number): Layout {
  const squares = [...new Set(twins.flatMap(({ places }) => places.flatMap((ship) => ship.squares)))];
  const [columns, rows] = [Math.max(0, ...squares.map(columnOf)), Math.max(0, ...squares.map(rowOf))];
  // Shorter rows make fewer states.
  const [xOf, yOf] = columns > rows ? [rowOf, columnOf] : [columnOf, rowOf];
  const width = Math.min(columns, rows) + 1 + growth;
  const cellOf = (square: Square): number => yOf(square) * width + xOf(square);
  let [unit, allShips, needed] = [1 << FIRST_COUNT_BIT, 0, 0];
  const starts = twins.flatMap(({ count, places }) => {
    const values = 2 ** (32 - Math.clz32(count));
    const group = places.map((ship): Start => {
      const { from } = ship;
      const last = ship.squares.at(-1) ?? from;
      const [across, down] = [xOf(last) - xOf(from) + 1 + growth, yOf(last) - yOf(from) + 1 + growth];
      const under = Array.from({ length: across }, (_, i) => xOf(from) + i);
      const low = under.reduce((bits, column) => bits + lowUnit(column), 0);
      const high = under.reduce((bits, column) => bits + highUnit(column), 0);
      return {
        ship,
        cells: Array.from(
          { length: across * down },
          (_, i) => cellOf(from) + Math.floor(i / across) * width + (i % across),
        ),
        left: (values - 1) * unit,
        clearLow: 7 * low,
        clearHigh: 7 * high,
        addLow: down * low,
        addHigh: down * high - unit,
      };
    });
    allShips += count * unit;
    needed += count * (group[0]?.cells.length ?? Infinity);
    unit *= values;
    return group;
  });
  return { width, cellOf, starts, allShips, needed };
}

/** Keeps only the steps that lead to `end`, and numbers their states afresh. */
function leadingTo(end: number, all: Int32Array, starts: readonly Start[]): FleetGraph {
  const numbers = new Int32Array(end + 1);
  let kept = all.length;
  numbers[end] = 1;
  for (let at = all.length - 3; at >= 0; at -= 3) {
    if (!numbers[all[at + 1]!]) continue;
    numbers[all[at]!] = 1;
    for (let i = 2; i >= 0; i--) all[--kept] = all[at + i]!;
  }
  let count = 0;
  for (let state = 0; state <= end; state++) if (numbers[state]) numbers[state] = count++;
  const steps = all.slice(kept);
  for (let at = 0; at < steps.length; at += 3) {
    steps[at] = numbers[steps[at]!]!;
    steps[at + 1] = numbers[steps[at + 1]!]!;
  }
  return { steps, ships: starts.map(({ ship }) => ship), end: count - 1 };
}

const NO_FLEET: FleetGraph = { steps: new Int32Array(), ships: [], end: 1 };

/** Every fleet that covers the hits, unless the board has too much room, too many states or too many steps. */
export function fleetGraph(
  twins: readonly Twins[],
  hits: readonly Square[],
  spacing: Spacing,
  mostSteps: number,
): FleetGraph | undefined {
  const { width, cellOf, starts, allShips, needed } = layOut(twins, spacing === "apart" ? 1 : 0);
  const usable = new Set(starts.flatMap(({ cells }) => cells));
  if (needed < CROWDED * usable.size) return undefined;
  const covered = new Set(starts.flatMap(({ ship }) => ship.squares));
  if (needed > usable.size || !hits.every((hit) => covered.has(hit))) return NO_FLEET;
  const mustCover = new Set(hits.map(cellOf));

  // Three numbers a state: its two words, and how many more squares can be left empty.
  let states = new Int32Array(3 * MOST_STATES_AT_ONCE);
  let next = new Int32Array(3 * MOST_STATES_AT_ONCE);
  states.set([0, allShips, usable.size - needed]);
  /** A hash table of states' numbers. Those below `firstNext` are stale, so it never needs clearing. */
  const table = new Int32Array(4 * MOST_STATES_AT_ONCE);
  const steps = new Int32Array(3 * mostSteps);
  let [first, firstNext, made, taken] = [0, 1, 1, 0];

  function step(from: number, start: number, low: number, high: number, spare: number): void {
    let slot = Math.imul(Math.imul(low, 0x7feb352d) + high, 0x9e3779b1) >>> 14;
    let to = table[slot]!;
    while (
      to >= firstNext &&
      (next[3 * (to - firstNext)] !== low || next[3 * (to - firstNext) + 1] !== high)
    ) {
      slot = (slot + 1) & (table.length - 1);
      to = table[slot]!;
    }
    if (to < firstNext) {
      to = made++;
      table[slot] = to;
      next[3 * (to - firstNext)] = low;
      next[3 * (to - firstNext) + 1] = high;
      next[3 * (to - firstNext) + 2] = spare;
    }
    steps[3 * taken] = from;
    steps[3 * taken + 1] = to;
    steps[3 * taken++ + 2] = start;
  }

  for (const cell of [...usable].sort((a, b) => a - b)) {
    const [lowHere, highHere] = [lowUnit(cell % width), highUnit(cell % width)];
    const choices = starts.flatMap(({ cells }, i) => (cells[0] === cell ? i : []));
    const mayBeEmpty = !mustCover.has(cell);
    for (let state = first; state < firstNext; state++) {
      if (taken + choices.length >= mostSteps || made - firstNext + choices.length >= MOST_STATES_AT_ONCE)
        return undefined;
      const low = states[3 * (state - first)]!;
      const high = states[3 * (state - first) + 1]!;
      const spare = states[3 * (state - first) + 2]!;
      if (low & (7 * lowHere) || high & (7 * highHere)) {
        step(state, PASS, low - lowHere, high - highHere, spare);
        continue;
      }
      if (spare > 0 && mayBeEmpty) step(state, PASS, low, high, spare - 1);
      for (const choice of choices) {
        const { left, clearLow, clearHigh, addLow, addHigh } = starts[choice]!;
        if (high & left && !(low & clearLow) && !(high & clearHigh))
          step(state, choice, low + addLow - lowHere, high + addHigh - highHere, spare);
      }
    }
    [states, next, first, firstNext] = [next, states, firstNext, made];
  }
  // No more than the spare squares were left empty, so a state that is left has placed every ship.
  return first === made ? NO_FLEET : leadingTo(first, steps.subarray(0, 3 * taken), starts);
}

/** By state, the ways to finish from it. Each counts for the product of its ships' weights. */
function waysToFinish({ steps, end }: FleetGraph, weights: readonly number[]): Float64Array {
  const ways = new Float64Array(end + 1);
  ways[end] = 1;
  for (let at = steps.length - 3; at >= 0; at -= 3) {
    const ship = steps[at + 2]!;
    ways[steps[at]!]! += ways[steps[at + 1]!]! * (ship === PASS ? 1 : weights[ship]!);
  }
  return ways;
}

/** The fleets in all, and those that have each of the graph's ships. */
export function countFleets(graph: FleetGraph): { readonly fleets: number; readonly byShip: Float64Array } {
  const { steps, ships } = graph;
  const waysOut = waysToFinish(
    graph,
    ships.map(() => 1),
  );
  const waysIn = new Float64Array(waysOut.length).fill(1, 0, 1);
  const byShip = new Float64Array(ships.length);
  for (let at = 0; at < steps.length; at += 3) {
    const ways = waysIn[steps[at]!]!;
    waysIn[steps[at + 1]!]! += ways;
    if (steps[at + 2] !== PASS) byShip[steps[at + 2]!]! += ways * waysOut[steps[at + 1]!]!;
  }
  return { fleets: waysOut[0]!, byShip };
}

/** One fleet, with a chance that goes as the product of its ships' weights. */
export function drawFrom(
  graph: FleetGraph,
  random: Random,
  weigh: (ship: PlacedShip) => number,
): readonly PlacedShip[] {
  const { steps, ships } = graph;
  const weights = ships.map(weigh);
  const ways = waysToFinish(graph, weights);
  const fleet: PlacedShip[] = [];
  let [state, due] = [0, random() * ways[0]!];
  for (let at = 0; at < steps.length; at += 3) {
    if (steps[at] !== state) continue;
    const [to, ship] = [steps[at + 1]!, steps[at + 2]!];
    due -= ways[to]! * (ship === PASS ? 1 : weights[ship]!);
    if (due >= 0 && steps[at + 3] === state) continue;
    if (ship !== PASS) fleet.push(ships[ship]!);
    [state, due] = [to, random() * ways[to]!];
  }
  return fleet;
}
