// Every stage of counting by rows is a list of weighted edges, so nearly all its time goes in `carry` and `carryBack`.

/** Edges come in runs, each of which leaves one node. */
interface Runs<List> {
  /** By run, its node. */
  readonly from: List;
  /** Where each run starts, and where the last one ends. */
  readonly starts: List;
  /** By edge: the node that it reaches, and the index of its weight. */
  readonly to: List;
  readonly via: List;
}

export type DraftEdges = Runs<number[]>;

/** Its runs' nodes are counted from `fromBase`, and the nodes that they reach from `toBase`. */
export interface Edges extends Runs<Int32Array> {
  readonly fromBase: number;
  readonly toBase: number;
}

export const noEdges = (): DraftEdges => ({ from: [], starts: [0], to: [], via: [] });

/** Makes a run of the edges that were added since the last one, if there are any. */
export function endRun({ from, starts, to }: DraftEdges, node: number): void {
  if (to.length === starts[from.length]) return;
  from.push(node);
  starts.push(to.length);
}

export const packed = ({ from, starts, to, via }: Runs<ArrayLike<number>>): Edges => ({
  from: new Int32Array(from),
  starts: new Int32Array(starts),
  to: new Int32Array(to),
  via: new Int32Array(via),
  fromBase: 0,
  toBase: 0,
});

/** The same edges, between other blocks of nodes. */
export function between({ from, starts, to, via }: Edges, fromBase: number, toBase: number): Edges {
  // Spreading would give the result another hidden class, and `carry` would be compiled again.
  return { from, starts, to, via, fromBase, toBase };
}

/** Carries the ways to reach each node along the edges, in order. `waysIn` and `reached` may be one array. */
export function carry(
  { from, starts, to, via, fromBase, toBase }: Edges,
  weights: Float64Array,
  waysIn: Float64Array,
  reached: Float64Array,
): void {
  for (let run = 0; run < from.length; run++) {
    const here = waysIn[fromBase + from[run]!]!;
    if (here === 0) continue;
    for (let i = starts[run]!, end = starts[run + 1]!; i < end; i++)
      reached[toBase + to[i]!]! += here * weights[via[i]!]!;
  }
}

/**
 * `carry` in reverse: takes the ways to finish from `beyond` the edges back to the nodes that have `waysIn`. Adds to
 * `byWeight` the whole paths that have each weight, counting that weight as 1.
 */
export function carryBack(
  { from, starts, to, via, fromBase, toBase }: Edges,
  weights: Float64Array,
  waysIn: Float64Array,
  beyond: Float64Array,
  waysOut: Float64Array,
  byWeight: Float64Array,
): void {
  for (let run = from.length - 1; run >= 0; run--) {
    const node = fromBase + from[run]!;
    const here = waysIn[node]!;
    if (here === 0) continue;
    let sum = 0;
    for (let i = starts[run]!, end = starts[run + 1]!; i < end; i++) {
      const there = beyond[toBase + to[i]!]!;
      const weight = via[i]!;
      sum += there * weights[weight]!;
      byWeight[weight]! += there * here;
    }
    waysOut[node]! += sum;
  }
}
