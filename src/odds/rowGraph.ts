import { cached } from "../engine";
import { between, type Edges } from "./edges";
import type { Fills, RowRules } from "./rowMoves";
import { closedIn, downIn, leftIn } from "./rowStates";
import { stateGraphOf, type Tier } from "./stateGraph";

// A node is a state, and how many squares each of its ships down has from this row on. What can happen in a row does not
// depend on those lengths. So the states are listed once, and each choice of lengths is a block that shares their edges.

/** The nodes of a row, and the edges between them in the order in which they are taken. The top row starts at node 0. */
export interface RowGraph {
  /** The nodes that have every ship placed and ended. */
  readonly complete: readonly number[];
  /** By node: the closed columns that no ship covers. It is 0 for the nodes that wait for an ending. */
  readonly empty: Int32Array;
  /**
   * A ship starts down: on the left of another, alone, or on the right of another. In this order, two that start in one
   * row are counted only once. Weighted by ship and column.
   */
  readonly descents: Readonly<Record<"left" | "alone" | "right", readonly Edges[]>>;
  /** To the next row's nodes. Weighted by move. */
  readonly steps: readonly Edges[];
  /** Within the next row, a ship down that has no square left gives up its slot. All have weight 0. */
  readonly endings: readonly Edges[];
  readonly fills: Fills;
}

/** Enough for both ways round of a board that isn't square, before and after two ships stop being alike. */
const MOST_GRAPHS = 4;

/** A block of nodes, by the squares that are left to each ship down. */
type Block = readonly [] | readonly [number] | readonly [left: number, right: number];

const emptyIn = ({ states }: Tier): Int32Array =>
  new Int32Array(states.map((state) => closedIn(state) & ~downIn(state)));

function build(rules: RowRules): RowGraph {
  const { none, one, two, fills } = stateGraphOf(rules);
  const longest = Math.max(...rules.lengths);
  const any = Array.from({ length: longest }, (_, i) => i + 1);
  const pairs = any.flatMap((a) => any.map((b) => [a, b] as const));

  function baseOf([a, b]: Block): number {
    if (a === undefined) return 0;
    if (b === undefined) return none.states.length + a * one.states.length;
    return baseOf([longest + 1]) + (a * (longest + 1) + b) * two.states.length;
  }
  const join = (edges: Edges, from: Block, to: Block): Edges => between(edges, baseOf(from), baseOf(to));

  const empty = new Int32Array(baseOf([longest + 1, 0]));
  const [emptyInOne, emptyInTwo] = [emptyIn(one), emptyIn(two)];
  empty.set(emptyIn(none));
  for (const a of any) empty.set(emptyInOne, baseOf([a]));
  for (const pair of pairs) empty.set(emptyInTwo, baseOf(pair));

  return {
    complete: none.states.flatMap((state, node) => (leftIn(state) === 0 ? node : [])),
    empty,
    descents: {
      left: pairs.map(([a, b]) => join(one.descents.left[a]!, [b], [a, b])),
      alone: any.map((a) => join(none.descents.right[a]!, [], [a])),
      right: pairs.map(([a, b]) => join(one.descents.right[b]!, [a], [a, b])),
    },
    steps: [
      none.steps,
      ...any.map((a) => join(one.steps, [a], [a - 1])),
      ...pairs.map(([a, b]) => join(two.steps, [a, b], [a - 1, b - 1])),
    ],
    endings: [
      ...any.map((b) => join(two.endings.left, [0, b - 1], [b - 1])),
      ...any.slice(0, -1).map((a) => join(two.endings.right, [a, 0], [a])),
      join(one.endings.right, [0], []),
    ],
    fills,
  };
}

export const rowGraphFor: (rules: RowRules) => RowGraph = cached(JSON.stringify, build, MOST_GRAPHS);
