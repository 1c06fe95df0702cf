import type { BoardSize } from "../../../engine";
import { type Colour, faded } from "../../layout";
import { caustics } from "./noise";
import { circle, glow, outline, type Pen, type Picture, square, withStops } from "./picture";

let pattern: HTMLCanvasElement | undefined;

function ripple(pen: Pen, side: number, alpha: number): void {
  pattern ??= caustics(11);
  pen.globalAlpha = alpha;
  pen.drawImage(pattern, -side / 2, -side / 2, side, side);
  pen.globalAlpha = 1;
}

function gridLines(pen: Pen, { columns, rows }: BoardSize, cell: number, style: string): void {
  const thickness = Math.max(1, Math.round(cell / 55));
  const at = (line: number): number => Math.round(line * cell - thickness / 2);
  pen.resetTransform();
  pen.fillStyle = style;
  for (let line = 1; line < columns; line++) pen.fillRect(at(line), 0, thickness, cell * rows);
  for (let line = 1; line < rows; line++) pen.fillRect(0, at(line), cell * columns, thickness);
}

/** A picture that covers a board, and `margin` squares beyond each edge. */
function covering(board: BoardSize, name: string, margin: number, paint: Picture["paint"]): Picture {
  const { columns, rows } = board;
  const [width, height] = [columns + 2 * margin, rows + 2 * margin];
  return { name: `${name}-${columns}x${rows}`, width, height, paint };
}

const longSide = ({ columns, rows }: BoardSize): number => Math.max(columns, rows);
const sonarRadius = ({ columns, rows }: BoardSize): number => Math.min(columns, rows) / 2;

export const sunlitSeaPicture = (board: BoardSize): Picture =>
  covering(board, "sunlit-sea", 0, (pen, cell) => {
    const [right, bottom] = [board.columns / 2, board.rows / 2];
    pen.fillStyle = withStops(pen.createLinearGradient(-right, -bottom, right * 0.4, bottom), [
      [0, "sea", 1],
      [1, "deepSea", 1],
    ]);
    pen.fillRect(-right, -bottom, board.columns, board.rows);
    ripple(pen, longSide(board), 0.3);
    gridLines(pen, board, cell, faded("seaGrid", 0.24));
  });

/** The colours of a sonar screen. With two people, each fires at a screen of their own colour. */
export const SONARS = { sonar: ["sonarSea", "deepSonar"], violet: ["violetSea", "deepViolet"] } as const;
type Sonar = keyof typeof SONARS;
export type SeaLook = "sunlit" | Sonar;

export const sonarSeaPicture = (board: BoardSize, colour: Sonar): Picture =>
  covering(board, `sea-${colour}`, 0, (pen, cell) => {
    const [middle, edge] = SONARS[colour];
    const radius = sonarRadius(board);
    glow(pen, longSide(board) * 0.75, [
      [0, middle, 1],
      [0.85, edge, 1],
    ]);
    // Three rings fit the short side, and more reach along the long one.
    for (let ring = 1; ring * radius <= 1.5 * longSide(board); ring++) {
      circle(pen, (ring * radius) / 3 - (ring === 3 ? 0.03 : 0));
      outline(pen, 0.025, colour, 0.16);
    }
    ripple(pen, longSide(board), 0.1);
    gridLines(pen, board, cell, faded(colour, 0.19));
  });

/** A quarter of the sonar's disc, hinged at its bottom left corner, brightest along its bottom edge. */
export function sweepPicture(board: BoardSize, colour: Sonar): Picture {
  const radius = sonarRadius(board);
  return square(`sweep-${colour}-${radius}`, radius, (pen) => {
    pen.translate(-radius / 2, radius / 2);
    pen.fillStyle = withStops(pen.createConicGradient(-Math.PI / 2, 0, 0), [
      [0.04, colour, 0],
      [0.18, colour, 0.1],
      [0.246, colour, 0.3],
      [0.249, colour, 0.8],
    ]);
    circle(pen, radius - 0.03);
    pen.fill();
  });
}

/** How far, in squares, the ripples reach past each edge of the board, and so how far they can drift. */
export const DRIFT = 0.5;

export const ripplesPicture = (board: BoardSize): Picture =>
  covering(board, "ripples", DRIFT, (pen) => {
    pen.rotate(Math.PI);
    ripple(pen, longSide(board) + 2 * DRIFT, 1);
  });

const HALO = 0.24;

/** The top side of a board's border, mitred so that four of them make a frame. */
export function borderPicture(length: number, colour: Colour, glowing: boolean): Picture {
  const half = length / 2;
  return {
    name: `border-${length}-${colour}-${glowing}`,
    width: length + 2 * HALO,
    height: HALO,
    paint(pen, cell) {
      const line = Math.max(1, Math.round(cell / 24)) / cell / HALO;
      pen.fillStyle = withStops(pen.createLinearGradient(0, HALO / 2, 0, -HALO / 2), [
        [Math.min(1, line), colour, 1],
        [Math.min(1, line), colour, glowing ? 0.32 : 0],
        [1, colour, 0],
      ]);
      pen.moveTo(-half, HALO / 2);
      pen.lineTo(half, HALO / 2);
      pen.lineTo(half + HALO, -HALO / 2);
      pen.lineTo(-half - HALO, -HALO / 2);
      pen.fill();
    },
  };
}
