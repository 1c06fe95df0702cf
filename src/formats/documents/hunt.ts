import * as v from "valibot";
import { isPlayable, isPossible, unexplored } from "../../engine";
import type { Hunt } from "../../game/model";
import { AnswerSchema, CountSchema, SquareSchema } from "../schemas";
import { documentOf, type Format } from "./format";
import { MEMORY } from "./memory";
import { RULE_ENTRIES } from "./schemas";

/** Each shot takes one square of water, and some fleet gives all the answers. */
const isSound = ({ chart, rules }: Hunt): boolean =>
  isPlayable(rules) &&
  unexplored(chart, rules).length === unexplored([], rules).length - chart.length &&
  isPossible(chart, rules);

export const HUNT: Format<Hunt> = {
  what: "hunt",
  version: 1,
  limit: MEMORY.limit + 20_000,
  schema: v.pipe(
    v.object({
      version: v.literal(1),
      rules: v.object(RULE_ENTRIES),
      chart: v.array(v.object({ square: SquareSchema, answer: AnswerSchema })),
      memory: MEMORY.schema,
      games: CountSchema,
    }),
    v.transform(({ version: _, ...hunt }): Hunt => hunt),
    v.check(isSound),
  ),
  write: ({ rules, chart, memory, games }) => ({ rules, chart, memory: documentOf(MEMORY, memory), games }),
};
