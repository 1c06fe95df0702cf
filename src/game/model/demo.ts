import { branch, type Pair, pick, seeded } from "../../engine";
import { BOT_NAMES, type BotName } from "./players";

/** The Cadet is left out: a hundred blind shots make a dull show. */
const PAIRINGS: readonly Pair<BotName>[] = BOT_NAMES.filter((bot) => bot !== "cadet").flatMap((a, _, bots) =>
  bots.map((b): Pair<BotName> => [a, b]),
);

/** Goes round every pairing before one comes up again. */
export function pairing(seed: number, count: number): Pair<BotName> {
  const first = pick(PAIRINGS, seeded(branch(seed, "pairing")));
  return PAIRINGS[(PAIRINGS.indexOf(first) + count) % PAIRINGS.length] ?? first;
}

/** The attract loop, in order. */
export const SLIDES = ["logo", "battle", "scores", "challenge"] as const;
export type Slide = (typeof SLIDES)[number];
