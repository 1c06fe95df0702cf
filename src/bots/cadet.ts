import { pick, randomFleet, unexplored } from "../engine";
import { type Bot, oneByOne } from "./bot";

/** Fires at random, never at the same square twice. */
export const cadet: Bot = {
  aim: ({ chart, rules, shots }, random) =>
    oneByOne(shots, unexplored(chart, rules), (left) => pick(left, random)),
  hide: randomFleet,
};
