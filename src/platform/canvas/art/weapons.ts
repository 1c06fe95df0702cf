import type { Edge, Weapon } from "../../../engine";
import { WEAPON_SHAPES } from "../../board/weaponShapes";
import { type Colour, PALETTE, type Size } from "../../layout";
import { wordsPicture } from "./lettering";
import { circle, fill, glow, outline, type Picture, square } from "./picture";

const weaponPicture = (weapon: Weapon, side: number, halo: Colour, drop: number): Picture =>
  square(`weapon-${weapon}`, side + 1, (pen, cell) => {
    const { path, isOutline } = WEAPON_SHAPES[weapon];
    Object.assign(pen, { shadowColor: PALETTE[halo], shadowBlur: cell * 0.2, shadowOffsetY: cell * drop });
    Object.assign(pen, { fillStyle: PALETTE.glare, strokeStyle: PALETTE.glare, lineWidth: 2.4 });
    pen.scale(side / 48, side / 48);
    pen[isOutline ? "stroke" : "fill"](new Path2D(path));
  });

/** Nose up. */
export const PLANE: Picture = weaponPicture("strike", 1.5, "night", 0.3);

/** A weapon in its lane, nose to the right. */
export const runnerPicture = (weapon: Weapon): Picture => weaponPicture(weapon, 1.1, "flame", 0);

/** In degrees, the way that a lane from each edge runs. */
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
