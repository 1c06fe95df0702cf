import * as v from "valibot";
import { type Chart, CLASSIC, echoOf, isHit, isPlayable, isPossible, unexplored } from "../../engine";
import { fleetNamesIn, MEMORY } from "../../match/documents/memory";
import { mergeMemory } from "../../match/model";
import {
  AnswerSchema,
  CountSchema,
  documentOf,
  RULE_ENTRIES,
  type Single,
  SquareSchema,
} from "../../platform/storage";
import { firstGame, type TableGame } from "./tableGame";
import { entryText } from "./words/entry";

/** Each shot takes one square of water, misses echo as the rules say, and some fleet gives all the answers. */
const isSound = ({ chart, rules }: TableGame): boolean =>
  isPlayable(rules) &&
  unexplored(chart, rules).length === unexplored([], rules).length - chart.length &&
  chart.every((shot) => (echoOf(shot.answer) !== undefined) === (rules.miss === "echo" && !isHit(shot))) &&
  isPossible(chart, rules);

const historyOf = (chart: Chart): string => chart.map((shot) => JSON.stringify(shot)).join();

/** Our game stays if it has an answer that theirs lacks. Otherwise theirs goes on, remembering the fleets of both. */
function mergeTableGames(ours: TableGame, theirs: TableGame): TableGame {
  if (!historyOf(theirs.chart).startsWith(historyOf(ours.chart))) return ours;
  const isFurther = theirs.chart.length > ours.chart.length;
  return { ...(isFurther ? theirs : ours), memory: mergeMemory(ours.memory, theirs.memory) };
}

/** Version 2 added echoes. */
export const TABLE_GAME: Single<TableGame> = {
  name: "hunt",
  label: () => entryText.stored,
  version: 2,
  limit: MEMORY.limit + 20_000,
  schema: v.pipe(
    v.object({
      version: v.picklist([1, 2]),
      rules: v.object(RULE_ENTRIES),
      chart: v.array(v.object({ square: SquareSchema, answer: AnswerSchema })),
      memory: MEMORY.schema,
      games: CountSchema,
    }),
    v.transform(({ version: _, ...game }): TableGame => game),
    v.check(isSound),
  ),
  write: ({ rules, chart, memory, games }) => ({ rules, chart, memory: documentOf(MEMORY, memory), games }),
  initial: firstGame(CLASSIC),
  savesOften: true,
  merge: mergeTableGames,
  items: ({ chart, memory }) => [
    [entryText.answers, chart.map((_, i) => historyOf(chart.slice(0, i + 1)))],
    [entryText.opponent, fleetNamesIn(memory)],
  ],
  isProgress: ({ memory }) => memory.length > 0,
};
