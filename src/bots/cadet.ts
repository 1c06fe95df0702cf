import { pick, randomFleet, unexplored } from "../engine";
import { type Bot, oneByOne, settled } from "./bot";

/** Fires at random, never at the same square twice, nor at water that an echo has cleared. */
export const cadet: Bot = {
  aim: (sight, random) =>
    oneByOne(sight.shots, unexplored(settled(sight).chart, sight.rules), (left) => pick(left, random)),
  hide: randomFleet,
};
