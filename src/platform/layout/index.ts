import type { BoardSize } from "../../engine";
import { debriefLayout } from "./debrief";
import type { Size } from "./geometry";
import { shortLayout, tallLayout } from "./narrow";
import type { Layout, Stage } from "./plan";
import { wideLayout } from "./wide";

export * from "./geometry";
export * from "./nameTags";
export * from "./palette";
export * from "./plan";
export * from "./shipSlots";

/** Smaller screens get the layout for this size, so that no length goes negative. */
const SMALLEST: Size = { width: 280, height: 150 };

export const atLeastSmallest = ({ width, height }: Size): Size => ({
  width: Math.max(width, SMALLEST.width),
  height: Math.max(height, SMALLEST.height),
});

export function layoutFor(screen: Size, stage: Stage, { columns, rows }: BoardSize): Layout {
  const board = { columns, rows };
  const { width, height } = atLeastSmallest(screen);
  if (stage.kind === "debrief")
    return debriefLayout({ width, height }, layoutFor(screen, { kind: "battle", featured: 1 }, board), board);
  if (width >= 840 && height >= 560 && width >= height) return wideLayout({ width, height }, stage, board);
  if (width >= 480 && width >= 1.25 * height) return shortLayout({ width, height }, stage, board);
  return tallLayout({ width, height: Math.max(height, SMALLEST.width) }, stage, board);
}
