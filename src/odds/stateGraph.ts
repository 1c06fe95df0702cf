import { type DraftEdges, type Edges, endRun, noEdges, packed } from "./edges";
import { around, type Fills, isNext, type RowRules, rowMovesOf, withShortGaps } from "./rowMoves";
import {
  closedIn,
  columnIn,
  downIn,
  FIRST_COLUMN,
  FREE,
  firstSlotIn,
  leftIn,
  SPENT,
  secondSlotIn,
  stateOf,
} from "./rowStates";

/** For a ship down, by its side of the other. One that is alone is on the right. */
interface Sides<T> {
  readonly left: T;
  readonly right: T;
}

/** The states that have the same number of ships down, numbered apart from all others, and the edges that leave them. */
export interface Tier<List = Edges> {
  readonly states: number[];
  /** To the next row, in the same tier. */
  readonly steps: List;
  /** To the tier below. */
  readonly endings: Sides<List>;
  /** To the tier above, by the new ship's length. */
  readonly descents: Sides<readonly List[]>;
}

/** Every state that a row can be in, by how many ships it has down. The top row's state is the first of all. */
export interface StateGraph {
  readonly none: Tier;
  readonly one: Tier;
  readonly two: Tier;
  readonly fills: Fills;
}

function emptyTier({ lengths }: RowRules): Tier<DraftEdges> {
  const byLength = (): DraftEdges[] => Array.from({ length: Math.max(...lengths) + 1 }, noEdges);
  return {
    states: [],
    steps: noEdges(),
    endings: { left: noEdges(), right: noEdges() },
    descents: { left: byLength(), right: byLength() },
  };
}

/** Until every state has been found, an edge holds the state that it reaches, and not that state's number. */
function numbered(
  { states, steps, endings, descents }: Tier<DraftEdges>,
  numbers: ReadonlyMap<number, number>,
): Tier {
  const pack = (draft: DraftEdges): Edges =>
    packed({ ...draft, to: draft.to.map(numbers.get, numbers) as number[] });
  return {
    states,
    steps: pack(steps),
    endings: { left: pack(endings.left), right: pack(endings.right) },
    descents: { left: descents.left.map(pack), right: descents.right.map(pack) },
  };
}

export function stateGraphOf(rules: RowRules): StateGraph {
  const { width, lengths, spacing, mostDown } = rules;
  const { fills, effects, movesFor } = rowMovesOf(rules);
  const [none, one, two] = [emptyTier(rules), emptyTier(rules), emptyTier(rules)];
  const slotFor = (down: number): number => (down <= mostDown ? FREE : SPENT);
  const found = new Set([stateOf((1 << lengths.length) - 1, 0, slotFor(1), slotFor(2))]);
  const numbers = new Map<number, number>();

  function link(edges: DraftEdges, state: number, via: number): void {
    found.add(state);
    edges.to.push(state);
    edges.via.push(via);
  }

  function addDescents({ descents }: Tier<DraftEdges>, from: number, state: number): void {
    const left = leftIn(state);
    const closed = closedIn(state);
    const other = secondSlotIn(state);
    for (let ship = 0; ship < lengths.length; ship++) {
      const length = lengths[ship]!;
      if (length === 1 || !isNext(rules, ship, left)) continue;
      for (let column = 0; column < width; column++) {
        if (closed & (1 << column)) continue;
        const slot = FIRST_COLUMN + column;
        const to = stateOf(left ^ (1 << ship), closed | around(rules, 1 << column), other, slot);
        link((slot < other ? descents.left : descents.right)[length]!, to, ship * width + column);
      }
      endRun(descents.left[length]!, from);
      endRun(descents.right[length]!, from);
    }
  }

  /** Under no touching, a ship that has ended still closes the row below it. */
  function addEnding(edges: DraftEdges, from: number, state: number, other: number): void {
    const closed = spacing === "apart" ? closedIn(state) : columnIn(other);
    link(edges, stateOf(leftIn(state), closed, SPENT, other), 0);
    endRun(edges, from);
  }

  function addSteps({ steps }: Tier<DraftEdges>, from: number, state: number): void {
    const carried = stateOf(0, around(rules, downIn(state)), firstSlotIn(state), secondSlotIn(state));
    const { first, end } = movesFor(leftIn(state), closedIn(state));
    for (let move = first; move < end; move++) link(steps, carried | effects[move]!, move);
    endRun(steps, from);
  }

  function add(state: number): number {
    const a = firstSlotIn(state);
    const b = secondSlotIn(state);
    const tier = a > SPENT ? two : b > SPENT ? one : none;
    const from = tier.states.push(state) - 1;
    if (a === FREE) addDescents(tier, from, state);
    if (a > SPENT) addEnding(tier.endings.left, from, state, b);
    if (b > SPENT) addEnding(tier.endings.right, from, state, a);
    addSteps(tier, from, state);
    return from;
  }

  // The set grows as it is read.
  for (const state of found) {
    const same = withShortGaps(rules, state);
    const number = numbers.get(same) ?? add(same);
    numbers.set(same, number).set(state, number);
  }
  return {
    none: numbered(none, numbers),
    one: numbered(one, numbers),
    two: numbered(two, numbers),
    fills: fills(),
  };
}
