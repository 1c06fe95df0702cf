import { type Fleet, type Spacing, type Square, seeded } from "../engine";
import type { Bot, Sight } from "./bot";
import { cadet } from "./cadet";
import { captain } from "./captain";
import { lieutenant } from "./lieutenant";

export const BOTS = { cadet, lieutenant, captain } satisfies Record<string, Bot>;

interface Request {
  readonly bot: keyof typeof BOTS;
  readonly seed: number;
  readonly spacing: Spacing;
}

/** The bots, as the game asks for them. */
export const crew = {
  hide: async ({ bot, seed, spacing }: Request): Promise<Fleet> => BOTS[bot].hide(seeded(seed), spacing),
  aim: async ({ bot, seed, ...sight }: Request & Sight): Promise<readonly Square[]> =>
    BOTS[bot].aim(sight, seeded(seed)),
};
