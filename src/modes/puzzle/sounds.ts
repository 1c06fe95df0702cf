import type { Sound } from "../../platform/sound/voices";
import type { PuzzleView } from "./model";

const faultsIn = ({ inspection: { contradictions, rows, columns } }: PuzzleView): number =>
  contradictions.length + [...rows, ...columns].filter((state) => state === "over").length;

/** The one sound for a change. A ship is water for one click on its way, so a line left short makes no complaint. */
export function soundBetween(before: PuzzleView, now: PuzzleView): Sound | "victory" | undefined {
  if (now.solved) return before.solved ? undefined : "victory";
  const changed = now.marks.filter((mark, i) => mark !== before.marks[i]);
  if (changed.length === 0) return now.hint && !before.hint ? "turn" : undefined;
  if (changed.includes("ship") && faultsIn(now) > faultsIn(before)) return "refused";
  if (now.inspection.found.length > before.inspection.found.length) return "charge";
  return changed.includes("ship") ? "placed" : "wake";
}
