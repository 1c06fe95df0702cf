import type { Rect } from "./geometry";

export type Heading = "Left" | "Right" | "Up" | "Down";

/** A step to the side counts for this many steps ahead. */
const SIDEWAYS_COST = 3;
/** Of several that lie equally near, the one most in line wins. */
const OFF_CENTRE_COST = 0.05;

/** Turned so that the heading is to the right. */
function turned({ x, y, width, height }: Rect, heading: Heading): Rect {
  const box =
    heading === "Left" || heading === "Right"
      ? { x, y, width, height }
      : { x: y, y: x, width: height, height: width };
  return heading === "Left" || heading === "Up" ? { ...box, x: -box.x - box.width } : box;
}

/** The things that lie in a direction from an area, nearest first. */
export function toward<T>(
  heading: Heading,
  area: Rect,
  things: readonly T[],
  areaOf: (thing: T) => Rect,
): readonly T[] {
  const from = turned(area, heading);
  return things
    .flatMap((thing) => {
      const to = turned(areaOf(thing), heading);
      const ahead = to.x - from.x - from.width;
      if (ahead <= -Math.min(from.width, to.width) / 2) return [];
      const offCentre = Math.abs(to.y + to.height / 2 - from.y - from.height / 2);
      const aside = Math.max(
        0,
        offCentre - (from.height + to.height) / 2 + Math.min(from.height, to.height) / 2,
      );
      return { thing, cost: Math.max(0, ahead) + SIDEWAYS_COST * aside + OFF_CENTRE_COST * offCentre };
    })
    .toSorted((a, b) => a.cost - b.cost)
    .map(({ thing }) => thing);
}
