import { areClose, type Board, columnOf, rowOf, type Square, squareAt, squaresOn } from "../../../engine";
import { type Colour, faded, PALETTE } from "../../layout";
import { fractalNoise } from "./noise";
import { blankPen, type Picture } from "./picture";
import { type SeaLook, SONARS } from "./water";

/** Pixels to a square, at most. Finer coasts would take longer to bake than they are worth. */
const FINEST = 72;
/** In squares: how far noise moves a coast, and how far a square's edge is blurred each way. */
const ROUGHNESS = 0.11;
const BLUR = 0.3;

/** From the sea inland: the height at which each band begins, and its opacity. */
const BANDS: readonly (readonly [height: number, colour: Colour, alpha: number])[] = [
  [0.14, "shallows", 0.3],
  [0.32, "shallows", 0.55],
  [0.5, "text", 0.7],
  [0.57, "sand", 1],
  [0.84, "grass", 1],
  [1.2, "forest", 1],
];
const GRASS_LINE = 0.84;

const channelsOf = (colour: Colour): readonly number[] =>
  [1, 3, 5].map((at) => Number.parseInt(PALETTE[colour].slice(at, at + 2), 16));

function smoothStep(t: number): number {
  const clamped = Math.min(1, Math.max(0, t));
  return clamped * clamped * (3 - 2 * clamped);
}

/** The height at a point, in squares from the board's corner: 0 at sea, 1 inland, and a hill on every square. */
function relief(land: readonly Square[]): (x: number, y: number) => number {
  const squares = new Set<Square | undefined>(land);
  const [east, south, hills] = [fractalNoise(3), fractalNoise(5), fractalNoise(7)];
  const at = (column: number, row: number): number => Number(squares.has(squareAt(column, row)));
  return (trueX, trueY) => {
    const x = trueX + ROUGHNESS * east(trueX * 3.3, trueY * 3.3);
    const y = trueY + ROUGHNESS * south(trueX * 3.3, trueY * 3.3);
    // The four squares that meet at the nearest corner are blended.
    const column = Math.round(x);
    const row = Math.round(y);
    const right = smoothStep((x - column + BLUR) / (2 * BLUR));
    const lower = smoothStep((y - row + BLUR) / (2 * BLUR));
    const above = at(column - 1, row - 1) * (1 - right) + at(column, row - 1) * right;
    const below = at(column - 1, row) * (1 - right) + at(column, row) * right;
    const ground = above * (1 - lower) + below * lower;
    const dome = (Math.sin(Math.PI * x) * Math.sin(Math.PI * y)) ** 2;
    return ground + ground ** 6 * (0.08 + 0.3 * dome + 0.12 * hills(x * 3, y * 3));
  };
}

/** The land in daylight, `cell` pixels to a square. */
function terrain(board: Board, cell: number): HTMLCanvasElement {
  const pen = blankPen(board.columns * cell, board.rows * cell);
  const heightAt = relief(board.land);
  const bands = BANDS.map(([from, colour, alpha]) => ({ from, channels: channelsOf(colour), alpha }));
  const tile = pen.createImageData(cell, cell);
  for (const square of squaresOn(board).filter((each) => board.land.some((land) => areClose(each, land)))) {
    const [column, row] = [columnOf(square), rowOf(square)];
    tile.data.fill(0);
    for (let i = 0; i < cell * cell; i++) {
      const x = column + ((i % cell) + 0.5) / cell;
      const y = row + (Math.floor(i / cell) + 0.5) / cell;
      const height = heightAt(x, y);
      const band = bands.findLast(({ from }) => height >= from);
      if (!band) continue;
      // Slopes that face the top left are lit.
      const light = height < GRASS_LINE ? 1 : 1 + 1.3 * (heightAt(x + 0.03, y + 0.03) - height);
      for (let channel = 0; channel < 3; channel++)
        tile.data[i * 4 + channel] = (band.channels[channel] ?? 0) * light;
      tile.data[i * 4 + 3] = 255 * band.alpha;
    }
    pen.putImageData(tile, column * cell, row * cell);
  }
  return pen.canvas;
}

/** All of a board's land. On a sonar screen it takes the screen's colour. */
export function islandsPicture(board: Board, look: SeaLook): Picture {
  const { columns, rows, land } = board;
  return {
    name: `islands-${look}-${columns}x${rows}-${land}`,
    width: columns,
    height: rows,
    paint(pen, cell) {
      const area = [-columns / 2, -rows / 2, columns, rows] as const;
      // Drawn large and scaled down, the bands get smooth edges.
      pen.imageSmoothingQuality = "high";
      pen.drawImage(terrain(board, Math.min(FINEST, Math.ceil(cell * 1.5))), ...area);
      if (look === "sunlit") return;
      pen.globalCompositeOperation = "source-atop";
      pen.fillStyle = faded(SONARS[look][0], 0.42);
      pen.fillRect(...area);
    },
  };
}
