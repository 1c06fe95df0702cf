import strike from "../../../../assets/weapons/strike.svg";
import torpedo from "../../../../assets/weapons/torpedo.svg";
import type { Edge } from "../../../engine";
import { type Colour, PALETTE, type Size } from "../../layout";
import { wordsPicture } from "./lettering";
import { circle, drawingAt, fill, glow, loadDrawings, outline, type Picture, square } from "./picture";

export const loadWeapons = (): Promise<void> => loadDrawings([strike, torpedo]);

const iconPicture = (name: string, source: string, side: number, halo: Colour, drop: number): Picture =>
  square(name, side + 1, (pen, cell) => {
    const drawing = drawingAt(source);
    pen.shadowColor = PALETTE[halo];
    pen.shadowBlur = cell * 0.2;
    pen.shadowOffsetY = cell * drop;
    if (drawing) pen.drawImage(drawing, -side / 2, -side / 2, side, side);
  });

/** Nose up. */
export const PLANE: Picture = iconPicture("plane", strike, 1.5, "night", 0.3);

/** Nose to the right. */
export const TORPEDO: Picture = iconPicture("torpedo", torpedo, 1.1, "flame", 0);

/** In degrees, the way that a torpedo from each edge runs. */
export const HEADINGS: Readonly<Record<Edge, number>> = { left: 0, top: 90, right: 180, bottom: 270 };

/** A square that a weapon passes over. */
export const REACH: Picture = square("reach", 1, (pen) => {
  pen.rect(-0.47, -0.47, 0.94, 0.94);
  fill(pen, "action", 0.24);
  outline(pen, 0.035, "action", 0.85);
});

export const CHEVRON: Picture = square("chevron", 0.6, (pen) => {
  pen.moveTo(-0.1, -0.17);
  pen.lineTo(0.1, 0);
  pen.lineTo(-0.1, 0.17);
  outline(pen, 0.07, "action");
});

/** The water that a ping covered: lit while it holds a ship square to find, and dark once it holds none. */
export const soundingPicture = ({ width, height }: Size, isLive: boolean): Picture => ({
  name: `sounding-${width}-${height}-${isLive}`,
  width,
  height,
  paint(pen) {
    if (isLive)
      glow(pen, 1.9, [
        [0, "sonar", 0.4],
        [1, "sonar", 0.04],
      ]);
    pen.beginPath();
    pen.roundRect(0.06 - width / 2, 0.06 - height / 2, width - 0.12, height - 0.12, 0.18);
    fill(pen, "night", isLive ? 0 : 0.35);
    pen.setLineDash([0.16, 0.11]);
    outline(pen, 0.045, "sonar", isLive ? 1 : 0.4);
  },
});

/** Its unit is the size of the font. */
export const countPicture = (count: number): Picture =>
  square(`count-${count}`, 1.6, (pen, size) => {
    circle(pen, 0.7);
    fill(pen, count > 0 ? "sonar" : "deepSonar");
    outline(pen, 0.08, count > 0 ? "night" : "sonar", 0.6);
    wordsPicture(`${count}`, count > 0 ? "night" : "sonar").paint(pen, size);
  });
