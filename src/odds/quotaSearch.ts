import type { Spacing } from "../engine";
import { emptyOptions, type Options } from "./options";
import { OVERLAPPING, TOUCHING } from "./placements";
import type { Position } from "./position";
import { isDiamond, type Quota } from "./quotas";
import { COST_OF_BRANCH, type Meter, type Search, type Totals } from "./search";

/** Scratch space, used as a stack. Every placement weighs 1. */
const POOL: Options[] = [];

function borrow(at: number): Options {
  if (!POOL[at]) {
    POOL[at] = emptyOptions();
    POOL[at].weights.fill(1);
  }
  return POOL[at];
}

/** A quota that the ships left could still keep or break, and how many of their placements meet it. */
interface Open extends Quota {
  readonly choices: number;
}

/** The quotas that are still in doubt, the one with fewest choices first. Nothing, if one cannot be kept. */
function survey(lists: readonly Options[], quotas: readonly Quota[]): Open[] | undefined {
  const open: Open[] = [];
  for (const { within, least, most } of quotas) {
    let [lowest, highest, choices] = [0, 0, 0];
    for (const { placements, length } of lists) {
      let [low, high] = [255, 0];
      for (let i = 0; i < length; i++) {
        const brought = within[placements[i]!]!;
        if (brought < low) low = brought;
        if (brought > high) high = brought;
        if (brought > 0) choices++;
      }
      lowest += low;
      highest += high;
    }
    if (highest < least || lowest > most) return undefined;
    if (lowest < least || highest > most)
      open.push({ within, least, most: highest > most ? most : Infinity, choices });
  }
  return open.sort((a, b) => a.choices - b.choices);
}

/**
 * As `search` with no weights, for a position with quotas. A hit is one more quota. Several ships may meet one, so each
 * fleet is counted under the lowest-numbered placement that does.
 */
export function quotaSearch(
  { tables, ships, hits }: Position,
  quotas: readonly Quota[],
  spacing: Spacing,
  { mostFree, finish, sample, meter }: Search & { readonly meter: Meter },
): Totals {
  const { contacts, covers } = tables;
  const count = tables.placements.length;
  const tooClose = spacing === "apart" ? TOUCHING : OVERLAPPING;
  const byPlacement = new Float64Array(count);
  /** How much of the pool is in use. */
  let top = 0;

  /** Copies the options whose entry in a row of `table` is under `limit`, less those up to `last` that meet `within`. */
  function narrow(
    lists: readonly Options[],
    table: Uint8Array,
    row: number,
    limit: number,
    within = table,
    last = -1,
  ): readonly Options[] | undefined {
    const kept: Options[] = [];
    for (let k = 0; k < lists.length; k++) {
      const { placements, length } = lists[k]!;
      const isTwin = k > 0 && lists[k] === lists[k - 1];
      const to = isTwin ? kept[k - 1]! : borrow(top++);
      kept.push(to);
      if (isTwin) continue;
      const into = to.placements;
      let size = 0;
      for (let i = 0; i < length; i++) {
        const placement = placements[i]!;
        into[size] = placement;
        if (table[row + placement]! < limit && (placement > last || within[placement] === 0)) size++;
      }
      if (size === 0) return undefined;
      to.length = to.total = size;
    }
    return kept;
  }

  /** `standsFor` is how many branches this one was sampled for. */
  function visit(
    lists: readonly Options[] | undefined,
    asked: readonly Quota[],
    scale: number,
    budget: number,
    standsFor: number,
  ): number {
    meter.work += standsFor * COST_OF_BRANCH;
    if (!lists || meter.work > meter.most) return 0;
    for (const { length } of lists) meter.work += standsFor * length * (1 + asked.length);
    if (lists.length === 1) return countLast(lists[0]!, asked, scale);
    const open = survey(lists, asked);
    if (!open) return 0;
    const [next] = open;
    if (!next && lists.length <= mostFree) {
      meter.work += standsFor * meter.costOfFinish(lists);
      return finish(lists, scale, byPlacement);
    }

    const mark = top;
    const avoiding = ({ within }: Quota, sign: number): number => {
      const ways = visit(narrow(lists, within, 0, 1), open.slice(1), sign * scale, budget, standsFor);
      top = mark;
      return sign * ways;
    };
    // The fleets that meet a diamond are all fleets, less those that avoid it. That doubles the work for each diamond.
    if (next && lists.length <= mostFree && next.choices > 2 << open.length && open.every(isDiamond))
      return visit(lists, open.slice(1), scale, budget, standsFor) + avoiding(next, -1);
    let sum = next && next.least <= 0 ? avoiding(next, 1) : 0;

    // With no quota left, the first ship is placed, and its twins follow by rising number.
    const within = next?.within ?? placementsOf(lists[0]!);
    const choices: number[] = [];
    lists.forEach(({ placements, length }, ship) => {
      if (lists[ship] === lists[ship - 1]) return;
      for (let i = 0; i < length; i++)
        if (within[placements[i]!]) choices.push((ship << 16) | placements[i]!);
    });
    const stride = Math.max(1, choices.length / Math.max(1, budget));
    const share = (budget * stride) / choices.length;
    for (let at = sample && stride > 1 ? sample.random() * stride : 0; at < choices.length; at += stride) {
      const ship = choices[Math.floor(at)]! >> 16;
      const placement = choices[Math.floor(at)]! & 0xffff;
      const twins = lists.lastIndexOf(lists[ship]!) - ship + 1;
      const rest = narrow(lists.toSpliced(ship, 1), contacts, placement * count, tooClose, within, placement);
      const ways = twins * visit(rest, owedAfter(placement, open), scale * twins, share, standsFor * stride);
      top = mark;
      byPlacement[placement]! += scale * ways;
      sum += ways;
    }
    return sum;
  }

  function placementsOf({ placements, length }: Options): Uint8Array {
    return new Uint8Array(count).fill(1, placements[0], placements[length - 1]! + 1);
  }

  function countLast({ placements, length }: Options, asked: readonly Quota[], scale: number): number {
    let ways = 0;
    for (let i = 0; i < length; i++) {
      const placement = placements[i]!;
      if (asked.some(({ within, least, most }) => within[placement]! < least || within[placement]! > most))
        continue;
      byPlacement[placement]! += scale;
      ways++;
    }
    return ways;
  }

  const lists = ships.map((ship) => {
    const options = borrow(ships.indexOf(ship));
    options.placements.set(ship);
    options.length = options.total = ship.length;
    return options;
  });
  top = ships.length;
  const onHits = hits.map((hit) => ({
    within: covers.subarray(hit * count, (hit + 1) * count),
    least: 1,
    most: Infinity,
  }));
  return { total: visit(lists, [...onHits, ...quotas], 1, sample?.budget ?? Infinity, 1), byPlacement };
}

function owedAfter(placement: number, quotas: readonly Quota[]): readonly Quota[] {
  const owed: Quota[] = [];
  for (const { within, least, most } of quotas) {
    const brought = within[placement]!;
    if (least > brought || most < Infinity)
      owed.push({ within, least: least - brought, most: most - brought });
  }
  return owed;
}
