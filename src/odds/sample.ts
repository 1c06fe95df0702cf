import type { Random } from "../engine";
import { balanceHits } from "./balance";
import { bitsetsOf, type Group, lowestBit } from "./bitsets";
import { TOUCHING } from "./placements";
import { keptApart, type Position } from "./position";
import type { Quota } from "./quotas";
import type { Totals, Weighting } from "./search";

export interface Sampling extends Weighting {
  /** The most fleets to keep. The time taken goes as this times the number of ships. */
  readonly budget: number;
  readonly random: Random;
  readonly quotas?: readonly Quota[];
}

/** Some of a fleet's ships: the one placed last, and those before it. */
interface Part {
  readonly before: Part | undefined;
  readonly placement: number;
  /** A bit for each ship still to place. */
  readonly left: number;
  /** The first need that is not yet met. The hits are numbered first, and then the quotas. */
  readonly nextNeed: number;
  /** Its own weight, and that of the parts that were dropped in its favour. */
  readonly weight: number;
}

const countBits = (word: number): number => (word === 0 ? 0 : 1 + countBits(word & (word - 1)));

/**
 * Estimates what `search` would total, without bias. Many fleets grow side by side, a ship at a time, hits and quotas first.
 * Of all the ways to add a ship, `budget` are kept, each with a chance that goes as the weight of the fleets it promises.
 * On a very tight board none may be completed, and the total is then 0 although fleets exist.
 */
export function sample(
  given: Position,
  { weights: plain, touching, budget, random, quotas: asked = [] }: Sampling,
): Totals {
  // Those that only set a limit are no needs, and go last.
  const quotas = asked.toSorted((a, b) => b.least - a.least);
  const position = touching === 0 ? keptApart(given) : given;
  const { tables, ships, hits } = position;
  const count = tables.placements.length;
  const { weights, factor } = balanceHits(position, plain);
  const { words, groups, placements, all, covering, markedIn, clearOf, weigh } = bitsetsOf(
    position,
    weights,
    touching === 0,
  );
  // Rounding can keep a part or two more than the budget.
  const most = Math.ceil(budget) + 2;
  /** By part, the placements still open to it. */
  let open = new Int32Array(most * words);
  let nextOpen = new Int32Array(most * words);
  /** By part and group: what the part promises for each unit of weight of that group's next placement. */
  const promise = new Float64Array(most * groups.length);
  const room = new Float64Array(groups.length);

  const needs = [
    ...covering,
    ...quotas.flatMap(({ within, least }) => (least > 0 ? [markedIn(within)] : [])),
  ];
  const maskFor = ({ nextNeed }: Part): Int32Array => (nextNeed < needs.length ? needs[nextNeed]! : all);

  /** For how many ships a group moves next. Any might meet a need; after that, the largest goes first. */
  const moversIn = (group: Group, { left, nextNeed }: Part): number =>
    countBits(group.ships & (nextNeed < needs.length ? left : left & -left));

  function isCovered(hit: number, part: Part): boolean {
    return (
      part.before !== undefined &&
      (tables.covers[hit * count + part.placement] === 1 || isCovered(hit, part.before))
    );
  }

  const owedTo = (quota: Quota, { before, placement }: Part): number =>
    before ? owedTo(quota, before) - quota.within[placement]! : quota.least;

  const isMet = (need: number, part: Part): boolean =>
    need < hits.length ? isCovered(hits[need]!, part) : owedTo(quotas[need - hits.length]!, part) <= 0;

  /** Adds a ship. A part that overfills a quota gets a weight of 0. */
  function extend(before: Part, group: Group, placement: number, share: number): Part {
    let weight = before.weight * share * weights[placement]!;
    for (let q = 0; q < quotas.length; q++) {
      const { within, least, most } = quotas[q]!;
      const [brought, owed] = [within[placement]!, owedTo(quotas[q]!, before)];
      if (brought > owed + most - least) weight = 0;
      // Any of the ships that fill an exact quota could come first. Their shares of it add up to 1, so the fleet counts once.
      else if (least === most && before.nextNeed === hits.length + q) weight *= brought / owed;
    }
    if (touching !== 0 && touching !== 1) {
      for (let other = before; other.before; other = other.before) {
        if (tables.contacts[placement * count + other.placement] === TOUCHING) weight *= touching;
      }
    }
    const left = before.left ^ (1 << lowestBit(before.left & group.ships));
    const part = { before, placement, left, nextNeed: before.nextNeed, weight };
    while (part.nextNeed < needs.length && isMet(part.nextNeed, part)) part.nextNeed++;
    return part;
  }

  /** The weight of the fleets that a part would lead to, if the ships left were never in each other's way. */
  function appraise(part: Part, i: number): number {
    let fleets = part.weight;
    for (let g = 0; g < groups.length; g++) {
      let twins = groups[g]!.ships & part.left;
      if (twins) room[g] = weigh(groups[g]!, open, i * words, all);
      for (; twins; twins &= twins - 1) fleets *= room[g]!;
    }
    let total = 0;
    for (let g = 0; g < groups.length; g++) {
      const movers = fleets > 0 ? moversIn(groups[g]!, part) : 0;
      const each = movers && (movers * fleets) / room[g]!;
      promise[i * groups.length + g] = each;
      if (movers)
        total +=
          part.nextNeed < needs.length ? each * weigh(groups[g]!, open, i * words, maskFor(part)) : fleets;
    }
    return total;
  }

  /** Keeps every extension that promises `step` or more, and one for each `step` that the rest promise together. */
  function grow(parts: readonly Part[]): readonly Part[] {
    const promised = parts.map(appraise);
    const step = promised.reduce((sum, each) => sum + each, 0) / budget;
    const grown: Part[] = [];
    // A point falls at random in each step. Evenly spaced points would pick the same placement for part after part.
    let offset = random();
    let due = offset * step;
    function pointsIn(fleets: number): number {
      let points = 0;
      for (due -= fleets; due < 0; points++) {
        const next = random();
        due += (1 - offset + next) * step;
        offset = next;
      }
      return points;
    }
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i]!;
      const mask = maskFor(part);
      const quota = quotas[part.nextNeed - hits.length];
      const isInOrder = part.nextNeed < needs.length && quota !== undefined && quota.least < quota.most;
      if (promised[i]! < step && promised[i]! <= due) {
        due -= promised[i]!;
        continue;
      }
      for (let g = 0; g < groups.length; g++) {
        const group = groups[g]!;
        const each = promise[i * groups.length + g]!;
        for (let word = group.start; each > 0 && word < group.end; word++) {
          for (let bits = open[i * words + word]! & mask[word]!; bits; bits &= bits - 1) {
            const bit = 32 * word + lowestBit(bits);
            const fleets = each * weights[placements[bit]!]!;
            const share = fleets < step ? (pointsIn(fleets) * step) / fleets : 1;
            if (!(share > 0)) continue;
            const clear = clearOf(bit);
            for (let w = 0; w < words; w++)
              nextOpen[grown.length * words + w] = open[i * words + w]! & clear[w]!;
            // The ships that meet any other quota come by rising bit, so that the fleet counts once.
            for (let w = 0; isInOrder && w <= word; w++)
              nextOpen[grown.length * words + w]! &= ~(mask[w]! & (w < word ? -1 : ~(-1 << bit)));
            grown.push(extend(part, group, placements[bit]!, moversIn(group, part) * share));
          }
        }
      }
    }
    [open, nextOpen] = [nextOpen, open];
    return grown;
  }

  open.set(all);
  const empty: Part = {
    before: undefined,
    placement: 0,
    left: 2 ** ships.length - 1,
    nextNeed: 0,
    weight: 1 / factor,
  };
  const fleets = ships.reduce(grow, [empty]).filter(({ nextNeed }) => nextNeed === needs.length);
  const byPlacement = new Float64Array(count);
  for (const fleet of fleets) {
    for (let part = fleet; part.before; part = part.before) byPlacement[part.placement]! += fleet.weight;
  }
  return { total: fleets.reduce((sum, { weight }) => sum + weight, 0), byPlacement };
}
