import {
  branch,
  CLASSIC,
  isHit,
  type Match,
  type Pair,
  pick,
  type Rules,
  seeded,
  sizeOf,
} from "../../engine";
import { BOT_NAMES, type BotName } from "../../platform/opponents";

/** The attract loop, in order. */
export const SLIDES = ["logo", "battle", "scores", "dare"] as const;
export type Slide = (typeof SLIDES)[number];

/** The Cadet is left out: a hundred blind shots make a dull show. */
const PAIRINGS: readonly Pair<BotName>[] = BOT_NAMES.filter((bot) => bot !== "cadet").flatMap((a, _, bots) =>
  bots.map((b): Pair<BotName> => [a, b]),
);

/** Goes round every pairing before one comes up again. */
export function pairing(seed: number, count: number): Pair<BotName> {
  const first = pick(PAIRINGS, seeded(branch(seed, "pairing")));
  return PAIRINGS[(PAIRINGS.indexOf(first) + count) % PAIRINGS.length] ?? first;
}

/** Classic and arcade in turn, between the two ranks that are most evenly matched. */
export const demoBilling = (count: number): { readonly bots: Pair<BotName>; readonly rules: Rules } =>
  count % 2 === 0
    ? { bots: ["admiral", "captain"], rules: CLASSIC }
    : { bots: ["captain", "admiral"], rules: { ...CLASSIC, arms: "arsenal", turn: "again" } };

/** A loser who was this few hits short has made a good show. */
export const CLOSE_MARGIN = 2;

/** How many more hits the loser of a finished match needed. A close win is a better ending than a draw. */
export function marginOfVictory({ charts, rules, result }: Match): number {
  if (result?.kind === "draw") return CLOSE_MARGIN + 0.5;
  return sizeOf(rules.fleet) - Math.min(...charts.map((chart) => chart.filter(isHit).length));
}
