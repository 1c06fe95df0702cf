import { SIZE } from "../../engine";
import { type Colour, faded } from "../../layout";
import { caustics } from "./caustics";
import { circle, glow, outline, type Pen, type Picture, square, withStops } from "./picture";

const HALF = SIZE / 2;

let pattern: HTMLCanvasElement | undefined;

function ripple(pen: Pen, side: number, alpha: number): void {
  pattern ??= caustics(11);
  pen.globalAlpha = alpha;
  pen.drawImage(pattern, -side / 2, -side / 2, side, side);
  pen.globalAlpha = 1;
}

function gridLines(pen: Pen, cell: number, style: string): void {
  const thickness = Math.max(1, Math.round(cell / 55));
  pen.resetTransform();
  pen.fillStyle = style;
  for (let line = 1; line < SIZE; line++) {
    const at = Math.round(line * cell - thickness / 2);
    pen.fillRect(at, 0, thickness, cell * SIZE);
    pen.fillRect(0, at, cell * SIZE, thickness);
  }
}

export const SUNLIT_SEA: Picture = square("sunlit-sea", SIZE, (pen, cell) => {
  pen.fillStyle = withStops(pen.createLinearGradient(-HALF, -HALF, HALF * 0.4, HALF), [
    [0, "sea", 1],
    [1, "deepSea", 1],
  ]);
  pen.fillRect(-HALF, -HALF, SIZE, SIZE);
  ripple(pen, SIZE, 0.3);
  gridLines(pen, cell, faded("seaGrid", 0.24));
});

/** The colours of a sonar screen. With two people, each fires at a screen of their own colour. */
const SONARS = { sonar: ["sonarSea", "deepSonar"], violet: ["violetSea", "deepViolet"] } as const;
export type Sonar = keyof typeof SONARS;

export const sonarSeaPicture = (colour: Sonar): Picture =>
  square(`sea-${colour}`, SIZE, (pen, cell) => {
    const [middle, edge] = SONARS[colour];
    glow(pen, HALF * 1.5, [
      [0, middle, 1],
      [0.85, edge, 1],
    ]);
    for (const radius of [HALF / 3, (HALF * 2) / 3, HALF - 0.03]) {
      circle(pen, radius);
      outline(pen, 0.025, colour, 0.16);
    }
    ripple(pen, SIZE, 0.1);
    gridLines(pen, cell, faded(colour, 0.19));
  });

/** A quarter of the sonar's disc, hinged at its bottom left corner, brightest along its bottom edge. */
export const sweepPicture = (colour: Sonar): Picture =>
  square(`sweep-${colour}`, HALF, (pen) => {
    pen.translate(-HALF / 2, HALF / 2);
    pen.fillStyle = withStops(pen.createConicGradient(-Math.PI / 2, 0, 0), [
      [0.04, colour, 0],
      [0.18, colour, 0.1],
      [0.246, colour, 0.3],
      [0.249, colour, 0.8],
    ]);
    circle(pen, HALF - 0.03);
    pen.fill();
  });

/** How far, in squares, the ripples reach past each edge of the board, and so how far they can drift. */
export const DRIFT = 0.5;

export const RIPPLES: Picture = square("ripples", SIZE + 2 * DRIFT, (pen) => {
  pen.rotate(Math.PI);
  ripple(pen, SIZE + 2 * DRIFT, 1);
});

const HALO = 0.24;

/** The top side of a board's border, mitred so that four of them make a frame. */
export function borderPicture(colour: Colour, glowing: boolean): Picture {
  return {
    name: `border-${colour}-${glowing}`,
    width: SIZE + 2 * HALO,
    height: HALO,
    paint(pen, cell) {
      const line = Math.max(1, Math.round(cell / 24)) / cell / HALO;
      pen.fillStyle = withStops(pen.createLinearGradient(0, HALO / 2, 0, -HALO / 2), [
        [Math.min(1, line), colour, 1],
        [Math.min(1, line), colour, glowing ? 0.32 : 0],
        [1, colour, 0],
      ]);
      pen.moveTo(-HALF, HALO / 2);
      pen.lineTo(HALF, HALO / 2);
      pen.lineTo(HALF + HALO, -HALO / 2);
      pen.lineTo(-HALF - HALO, -HALO / 2);
      pen.fill();
    },
  };
}
