import { type BoardSize, ROWS } from "../../../engine";
import { type Colour, FONT, PALETTE } from "../../layout";
import { t } from "../../words";
import { blankPen, fill, LASTING, outline, type Pen, type Picture } from "./picture";

// Words are pictures like any other: baked once, they cost a frame nothing to change.

export interface Lettering {
  readonly weight?: 500 | 700;
  readonly glow?: boolean;
  /** On a dark plate, to be read over anything. */
  readonly plate?: boolean;
  /** With a dark edge, to be read over fire. */
  readonly edge?: boolean;
}

/** Fonts are hinted for their size in pixels, so text is drawn without the pen's scale. */
export function write(pen: Pen, text: string, x: number, y: number, size: number, weight: number): void {
  pen.resetTransform();
  pen.font = `${weight} ${Math.round(size)}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillText(text, pen.canvas.width / 2 + x, Math.round(pen.canvas.height / 2 + y + size * 0.35));
}

let ruler: Pen | undefined;

/** In heights of a letter. */
function widthOf(text: string, weight: number): number {
  ruler ??= blankPen(1, 1, LASTING);
  ruler.font = `${weight} 100px ${FONT}`;
  return (ruler.measureText(text).width / 100) * 1.05;
}

/** Its unit is the size of the font. */
export function wordsPicture(
  text: string,
  colour: Colour,
  { weight = 700, glow, plate, edge }: Lettering = {},
): Picture {
  const margin = glow ? 1 : 0.4;
  return {
    name: `words-${text}-${colour}-${weight}-${glow}-${plate}-${edge}`,
    width: widthOf(text, weight) + margin,
    height: 0.8 + margin,
    paint(pen, size) {
      pen.fillStyle = PALETTE.night;
      if (plate) pen.fillRect(-text.length, -1, 2 * text.length, 2);
      for (let turn = 0; edge && turn < 12; turn++)
        write(
          pen,
          text,
          Math.cos(turn / 1.9) * size * 0.08,
          Math.sin(turn / 1.9) * size * 0.08,
          size,
          weight,
        );
      pen.fillStyle = PALETTE[colour];
      pen.shadowColor = PALETTE[colour];
      pen.shadowBlur = glow ? size * 0.35 : 0;
      write(pen, text, 0, 0, size, weight);
    },
  };
}

/** A few letters in a pill. Its unit is the size of the font. */
export function tagPicture(text: string, colour: Colour): Picture {
  const width = Math.max(1.4, widthOf(text, 700) + 0.6);
  return {
    name: `tag-${text}-${colour}`,
    isPassing: true,
    width,
    height: 1.4,
    paint(pen, size) {
      pen.roundRect(0.06 - width / 2, -0.62, width - 0.12, 1.24, 0.35);
      fill(pen, "night");
      outline(pen, 0.09, colour);
      pen.fillStyle = PALETTE[colour];
      write(pen, text, 0, 0, size, 700);
    },
  };
}

/** A sentence in a frame, broken into lines of at most `length`. Its unit is the size of the font. */
export function sentencePicture(text: string, frame: Colour, length: number): Picture {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, 500) <= length) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  const width = Math.max(...lines.map((line) => widthOf(line, 500))) + 1;
  const height = lines.length * 1.2 + 0.8;
  return {
    name: `sentence-${text}-${frame}-${length}`,
    isPassing: true,
    width,
    height,
    paint(pen, size) {
      pen.roundRect(0.1 - width / 2, 0.1 - height / 2, width - 0.2, height - 0.2, 0.35);
      fill(pen, "night");
      outline(pen, 0.09, frame);
      pen.fillStyle = PALETTE.text;
      for (const [i, line] of lines.entries())
        write(pen, line, 0, (i + 0.5 - lines.length / 2) * 1.2 * size, size, 500);
    },
  };
}

export type Axis = "columns" | "rows";

/** All the labels of an axis, in letters `size` squares high. */
export function axisPicture(board: BoardSize, axis: Axis, colour: Colour, size: number): Picture {
  const isTop = axis === "columns";
  const count = board[axis];
  const labels = (isTop ? t.columns : ROWS).slice(0, count);
  return {
    name: `${axis}-${labels}-${colour}-${size.toFixed(3)}`,
    width: isTop ? count : size * 1.5,
    height: isTop ? size * 1.5 : count,
    paint(pen, cell) {
      pen.fillStyle = PALETTE[colour];
      labels.forEach((name, i) => {
        const along = (i + 0.5 - count / 2) * cell;
        write(pen, `${name}`, isTop ? along : 0, isTop ? 0 : along, size * cell, 700);
      });
    },
  };
}
