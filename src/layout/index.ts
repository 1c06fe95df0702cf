import type { BoardSize } from "../engine";
import { adviserLayout } from "./adviser";
import { debriefLayout } from "./debrief";
import type { Size } from "./geometry";
import { shortLayout, tallLayout } from "./narrow";
import type { Layout, Stage } from "./plan";
import { puzzleLayout } from "./puzzle";
import { wideLayout } from "./wide";

export * from "./geometry";
export * from "./nameTags";
export * from "./palette";
export * from "./plan";
export { COUNTS } from "./puzzle";
export * from "./shipSlots";

/** Smaller screens get the layout for this size, so that no length goes negative. */
const SMALLEST: Size = { width: 280, height: 150 };

export function layoutFor(screen: Size, stage: Stage, { columns, rows }: BoardSize): Layout {
  const board = { columns, rows };
  const width = Math.max(screen.width, SMALLEST.width);
  const height = Math.max(screen.height, SMALLEST.height);
  if (stage.kind === "adviser")
    return adviserLayout({ width, height }, layoutFor(screen, { kind: "battle", featured: 1 }, board), board);
  if (stage.kind === "debrief")
    return debriefLayout({ width, height }, layoutFor(screen, { kind: "battle", featured: 1 }, board), board);
  if (stage.kind === "puzzle")
    return puzzleLayout({ width, height }, layoutFor(screen, { kind: "battle", featured: 1 }, board), board);
  if (width >= 840 && height >= 560 && width >= height) return wideLayout({ width, height }, stage, board);
  if (width >= 480 && width >= 1.25 * height) return shortLayout({ width, height }, stage, board);
  return tallLayout({ width, height: Math.max(height, SMALLEST.width) }, stage, board);
}
