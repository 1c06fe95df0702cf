import type Phaser from "phaser";
import type { Square } from "../../../engine";
import { calloutPlace } from "../../board/calloutPlace";
import { type Colour, type Grid, gridRect, middleOf, type Point } from "../../layout";
import { sentencePicture } from "../art/lettering";
import { addPicture, DEPTH, type Picture, type Sprite } from "../art/picture";

/** In CSS pixels: the least size of the letters, and of a square on a board large enough to be written on. */
const LEAST_TEXT = 12;
const LEAST_CELL = 16;

/** The lengths of line to try, in heights of a letter. */
const LINE_LENGTHS = [19, 13, 10, 7.5, 40];

/** A sentence near a square that covers none of `keepClear`. With no room on the board, it lies just outside. */
export function addCallout(
  scene: Phaser.Scene,
  grid: Grid,
  ratio: number,
  words: string,
  colour: Colour,
  near: Square,
  keepClear: readonly Square[],
): Sprite | undefined {
  if (grid.cell < LEAST_CELL * ratio) return undefined;
  const board = gridRect(grid);
  const usual = Math.max((LEAST_TEXT + 1) * ratio, Math.min(board.width, board.height) / 30);
  const add = (picture: Picture, size: number, at: Point): Sprite =>
    addPicture(scene, picture, size, at).setDepth(DEPTH.marks + 0.5);
  for (const size of [usual, Math.max(LEAST_TEXT * ratio, usual * 0.8)]) {
    for (const length of LINE_LENGTHS) {
      const picture = sentencePicture(words, colour, length);
      const box = { width: picture.width * size, height: picture.height * size };
      const place = calloutPlace(box, grid, near, keepClear);
      if (place) return add(picture, size, middleOf(place));
    }
  }
  const size = LEAST_TEXT * ratio;
  const strip = sentencePicture(words, colour, board.width / size - 1.2);
  const [half, bottom] = [(strip.height * size) / 2, board.y + board.height];
  const y = bottom + 2 * half <= scene.scale.height ? bottom + half : board.y - half;
  return add(strip, size, { x: middleOf(board).x, y }).setDepth(DEPTH.hand);
}
