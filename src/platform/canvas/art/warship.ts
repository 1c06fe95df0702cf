import warship from "../../../../assets/warship.svg";
import { drawingAt, loadDrawings, type Pen } from "./picture";

/** The drawing's height, as a part of its length. */
export const TALLNESS = 130 / 415;

export const loadWarship = (): Promise<void> => loadDrawings([warship]);

/** A silhouette one unit long, with its bow to the right and the middle of its waterline at the origin. */
export function paintWarship(pen: Pen): void {
  const drawing = drawingAt(warship);
  if (drawing) pen.drawImage(drawing, -0.5, 0.008 - TALLNESS, 1, TALLNESS);
}
