import type { Features } from "../../odds/features";
import type { FreeShips } from "./firstOrder";

// In a crowded fleet, ships get in each other's way too much for one correction. So each name in turn moves towards
// the room that the rest leave it, until they settle. No two ships may share a feature (see `features.ts`), and the
// room for a placement is the signed product, over its features, of the chance that no other ship holds one.

const ROUNDS = 7;
/** How far a round moves towards its answer. Going all the way makes ships dodge each other for ever. */
const STEP = 0.55;
const LEAST_ROOM = 0.01;

const vacancy = (held: number): number => Math.max(LEAST_ROOM, 1 - held);

/** Corrects chances that took no account of the unhit ships' clashes. Returns the factor by which the total was out. */
export function correctByMeanField(
  { count, all, starts }: Features,
  free: readonly FreeShips[],
  chances: Float64Array,
): number {
  const loose = chances.slice();
  const wanted = new Float64Array(chances.length);
  const held = new Float64Array(count);
  const heldByName = free.map(() => new Float64Array(count));
  const room = new Float64Array(count);

  function move({ placements, twins }: FreeShips, own: Float64Array): void {
    for (let f = 0; f < count; f++) room[f] = vacancy(held[f]!) / vacancy(own[f]! / twins);
    let before = 0;
    let after = 0;
    for (const placement of placements) {
      const last = starts[placement + 1]! - 1;
      let plus = room[all[last]!]!;
      let minus = 1;
      for (let f = starts[placement]!; f < last; f += 2) {
        plus *= room[all[f]!]!;
        minus *= room[all[f + 1]!]!;
      }
      wanted[placement] = loose[placement]! * Math.min(1, plus / minus);
      before += loose[placement]!;
      after += wanted[placement]!;
    }
    for (const placement of placements) {
      const change = STEP * ((wanted[placement]! * before) / after - chances[placement]!);
      chances[placement]! += change;
      for (let f = starts[placement]!, end = starts[placement + 1]!; f < end; f++) own[all[f]!]! += change;
    }
  }

  chances.fill(0);
  for (let round = 0; round < ROUNDS; round++) {
    free.forEach((ships, i) => {
      const own = heldByName[i]!;
      const was = own.slice();
      move(ships, own);
      for (let f = 0; f < count; f++) held[f]! += own[f]! - was[f]!;
    });
  }

  // The Bethe estimate of the logarithm: the cost of moving from the loose chances, and of the clashes that remain.
  const signs = new Int8Array(count);
  let logError = 0;
  for (const placement of free.flatMap(({ placements }) => placements)) {
    logError -= chances[placement]! * Math.log(chances[placement]! / loose[placement]! || 1);
    for (let f = starts[placement]!, sign = 1; f < starts[placement + 1]!; f++, sign = -sign)
      signs[all[f]!] = sign;
  }
  const entropy = (share: number): number => -vacancy(share) * Math.log(vacancy(share));
  signs.forEach((sign, f) => {
    if (sign === 0) return;
    const alone = free.reduce((sum, { twins }, i) => sum + twins * entropy(heldByName[i]![f]! / twins), 0);
    logError += sign * (entropy(held[f]!) - alone);
  });
  return Math.exp(logError);
}
