import strike from "../../../../assets/weapons/strike.svg";
import torpedo from "../../../../assets/weapons/torpedo.svg";
import type { Edge } from "../../../engine";
import { type Colour, faded, PALETTE, type Size } from "../../layout";
import { wordsPicture } from "./lettering";
import { circle, glow, outline, type Picture, square } from "./picture";

const drawings = new Map<string, HTMLImageElement>();

export async function loadWeapons(): Promise<void> {
  await Promise.all(
    [strike, torpedo].map((src) => {
      const image = Object.assign(new Image(), { src });
      drawings.set(src, image);
      return image.decode();
    }),
  );
}

const iconPicture = (name: string, source: string, side: number, halo: Colour, drop: number): Picture =>
  square(name, side + 1, (pen, cell) => {
    const drawing = drawings.get(source);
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
  pen.fillStyle = faded("action", 0.24);
  pen.fill();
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
    pen.fillStyle = faded("night", isLive ? 0 : 0.35);
    pen.fill();
    pen.setLineDash([0.16, 0.11]);
    outline(pen, 0.045, "sonar", isLive ? 1 : 0.4);
  },
});

/** Its unit is the size of the font. */
export const countPicture = (count: number): Picture =>
  square(`count-${count}`, 1.6, (pen, size) => {
    circle(pen, 0.7);
    pen.fillStyle = PALETTE[count > 0 ? "sonar" : "deepSonar"];
    pen.fill();
    outline(pen, 0.08, count > 0 ? "night" : "sonar", 0.6);
    wordsPicture(`${count}`, count > 0 ? "night" : "sonar").paint(pen, size);
  });
