import type { Point, Size } from "../../layout";

/** The part of the sea chart that holds the route, in its own units. */
export const CHART: Size = { width: 880, height: 700 };

const START: Point = { x: 90, y: 620 };
const WAYPOINTS: readonly Point[] = [
  START,
  { x: 220, y: 545 },
  { x: 130, y: 415 },
  { x: 310, y: 360 },
  { x: 450, y: 445 },
  { x: 600, y: 540 },
  { x: 745, y: 480 },
  { x: 715, y: 335 },
  { x: 545, y: 240 },
  { x: 385, y: 150 },
  { x: 570, y: 75 },
  { x: 760, y: 110 },
];

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Where a mission lies. However many there are, they are spread along the one route. */
export function placeOf(number: number, missions: number): Point {
  const along = ((number - 1) * (WAYPOINTS.length - 1)) / (missions - 1);
  const leg = Math.floor(along);
  // Before the first mission comes the open sea that the ship sails in from.
  const from = WAYPOINTS[leg] ?? { x: START.x - 110, y: START.y - 75 };
  return between(from, WAYPOINTS[leg + 1] ?? from, along - leg);
}
