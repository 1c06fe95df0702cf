import type Phaser from "phaser";
import { indexOf, isOnBoard, type Square, type Step, squaresOn, stepFrom } from "../../../../engine";
import { DEPTH, type Picture } from "../../../../platform/canvas/art/picture";
import { Stamps } from "../../../../platform/canvas/board/Stamps";
import type { Grid } from "../../../../platform/layout";
import type { Shape } from "../../rules";
import { END, LINK, MIDDLE, SINGLE, UNSHAPED, WAVE } from "./art";

/** Each way that a square can be drawn: a picture, and its angle. */
const LOOKS = {
  water: [WAVE, 0],
  unshaped: [UNSHAPED, 0],
  single: [SINGLE, 0],
  left: [END, 0],
  top: [END, 90],
  right: [END, 180],
  bottom: [END, 270],
  middle: [MIDDLE, 0],
  across: [LINK, 0],
  down: [LINK, 90],
} as const satisfies Record<string, readonly [Picture, number]>;

/** The waves and the pieces of ships on a puzzle's grid. */
export class Pieces {
  private readonly layers: readonly {
    readonly look: string;
    readonly angle: number;
    readonly stamps: Stamps;
  }[];

  constructor(
    scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {
    this.layers = Object.entries(LOOKS).map(([look, [picture, angle]]) => ({
      look,
      angle,
      stamps: new Stamps(scene, grid, picture, DEPTH.ships),
    }));
  }

  /** Leaves out the squares that are drawn by something else. */
  show(shapes: readonly Shape[], except: readonly Square[]): void {
    const squares = squaresOn(this.grid).filter((square) => !except.includes(square));
    const looks = squares.map((square) => this.lookOf(square, shapes));
    for (const { look, angle, stamps } of this.layers)
      stamps.show(
        squares.filter((_, i) => looks[i] === look),
        angle,
      );
  }

  private lookOf(square: Square, shapes: readonly Shape[]): keyof typeof LOOKS | "unknown" {
    const shapeAt = (at: Square | undefined): Shape =>
      (at && isOnBoard(at, this.grid) && shapes[indexOf(at, this.grid)]) || "water";
    const isJoined = (step: Step): boolean =>
      [-1, 1].some((way) => !["water", "unknown"].includes(shapeAt(stepFrom(square, step, way))));
    if (shapeAt(square) !== "middle") return shapeAt(square);
    if (isJoined([1, 0])) return "across";
    return isJoined([0, 1]) ? "down" : "middle";
  }
}
