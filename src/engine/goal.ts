import { type Chart, sunkShips } from "./chart";
import type { Goal } from "./mission";
import type { Pair, Seat } from "./seat";

/** Who has won by the goal as this round ends, if anyone has. To win and lose at once is to lose. */
export function judgeGoal(goal: Goal, [fired, suffered]: Pair<Chart>, round: number): Seat | undefined {
  const { sink, sinkCount = Infinity, survive = Infinity, within = Infinity, protect } = goal;
  const sunk = sunkShips(fired);
  if (protect && sunkShips(suffered).includes(protect)) return 1;
  if ((sink && sunk.includes(sink)) || sunk.length >= sinkCount || round >= survive) return 0;
  return round >= within ? 1 : undefined;
}
