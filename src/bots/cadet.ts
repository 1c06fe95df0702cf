import { pick, randomFleet, unexplored } from "../engine";
import type { Bot } from "./bot";

/** Fires at random, never at the same square twice. */
export const cadet: Bot = {
  aim: (chart, random) => pick(unexplored(chart), random),
  hide: randomFleet,
};
