import { type Chart, type Fleet, type Square, seeded } from "../engine";
import type { Bot } from "./bot";
import { cadet } from "./cadet";
import { captain } from "./captain";
import { lieutenant } from "./lieutenant";

export const BOTS = { cadet, lieutenant, captain } satisfies Record<string, Bot>;

interface Request {
  readonly bot: keyof typeof BOTS;
  readonly seed: number;
}

/** The bots, as the game asks for them. */
export const crew = {
  hide: async ({ bot, seed }: Request): Promise<Fleet> => BOTS[bot].hide(seeded(seed)),
  aim: async ({ bot, seed, chart }: Request & { readonly chart: Chart }): Promise<readonly Square[]> => [
    BOTS[bot].aim(chart, seeded(seed)),
  ],
};
