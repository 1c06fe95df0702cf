import { cached } from "../engine";
import { around, type Fills, isNext, type RowRules, rowMovesOf, withShortGaps } from "./rowMoves";
import {
  aRowOn,
  closedIn,
  columnIn,
  FREE,
  firstSlotIn,
  leftIn,
  secondSlotIn,
  slotOf,
  stateOf,
} from "./rowStates";

/** Starting one ship down from one column. It leads from state to state within a row. */
export interface Descent {
  readonly ship: number;
  readonly column: number;
  readonly from: number[];
  readonly to: number[];
}

/** Every state that a row can be in, by number, and the steps between them. The top row starts in state 0. */
export interface RowGraph {
  /** By state: 1 if every ship has been placed. */
  readonly isComplete: Uint8Array;
  /** By state: the closed columns that no ship covers. */
  readonly empty: Int32Array;
  /** From left to right. Taking them in this order counts two that start in one row only once. */
  readonly descents: readonly Descent[];
  /** By state, where its steps to the next row begin in `to` and `move`. */
  readonly starts: Int32Array;
  readonly to: Int32Array;
  readonly move: Int32Array;
  readonly moveCount: number;
  readonly fills: Fills;
}

/** Enough for both ways round of a board that isn't square, before and after two ships stop being alike. */
const MOST_GRAPHS = 4;

function build(rules: RowRules): RowGraph {
  const { width, lengths, spacing } = rules;
  const { fills, moves, movesFor } = rowMovesOf(rules);
  const descents = Array.from({ length: width }, (_, column) =>
    lengths.map((_, ship): Descent => ({ ship, column, from: [], to: [] })),
  ).flat();
  const [empty, starts, to, move]: [number[], number[], number[], number[]] = [[], [0], [], []];
  const states: number[] = [];
  const numbers = new Map<number, number>();

  function numberOf(left: number, closed: number, a: number, b: number): number {
    // Once no ship can start down, states that differ only in short gaps are the same.
    const state = stateOf(left, a === FREE || b === FREE ? closed : withShortGaps(rules, left, closed), a, b);
    const known = numbers.get(state);
    if (known !== undefined) return known;
    numbers.set(state, states.length);
    return states.push(state) - 1;
  }

  function addDescents(from: number, state: number): void {
    const [left, closed] = [leftIn(state), closedIn(state)];
    for (const descent of descents) {
      const { ship, column } = descent;
      if (closed & (1 << column) || !isNext(rules, ship, left)) continue;
      const nowClosed = closed | around(rules, 1 << column);
      const slot = slotOf(column, lengths[ship]!);
      descent.from.push(from);
      descent.to.push(numberOf(left ^ (1 << ship), nowClosed, secondSlotIn(state), slot));
    }
  }

  function addSteps(state: number): void {
    const down = columnIn(firstSlotIn(state)) | columnIn(secondSlotIn(state));
    const a = aRowOn(firstSlotIn(state));
    const b = aRowOn(secondSlotIn(state));
    const stillClosed = spacing === "apart" ? around(rules, down) : columnIn(a) | columnIn(b);
    for (const { id, left, closes } of movesFor(leftIn(state), closedIn(state))) {
      to.push(numberOf(left, stillClosed | closes, a, b));
      move.push(id);
    }
    starts.push(to.length);
    empty.push(closedIn(state) & ~down);
  }

  numberOf((1 << lengths.length) - 1, 0, FREE, FREE);
  // The list grows as it is read.
  for (let i = 0; i < states.length; i++) {
    if (firstSlotIn(states[i]!) === FREE) addDescents(i, states[i]!);
    addSteps(states[i]!);
  }
  return {
    isComplete: new Uint8Array(states.map((state) => Number(leftIn(state) === 0))),
    empty: new Int32Array(empty),
    descents,
    starts: new Int32Array(starts),
    to: new Int32Array(to),
    move: new Int32Array(move),
    moveCount: moves.length,
    fills,
  };
}

export const rowGraphFor: (rules: RowRules) => RowGraph = cached(JSON.stringify, build, MOST_GRAPHS);
