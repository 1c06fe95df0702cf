import { type Colour, PALETTE } from "../../layout";
import { circle, fill, glow, outline, type Picture, square, withStops } from "./picture";

// Marks differ by shape as well as colour: a dot, a burst, a cross.

export const PEG: Picture = square("peg", 0.7, (pen) => {
  circle(pen, 0.25);
  outline(pen, 0.028, "text", 0.45);
  circle(pen, 0.125);
  fill(pen, "text");
});

export const BURST: Picture = square("burst", 1.2, (pen) => {
  glow(pen, 0.58, [
    [0.3, "hit", 0.55],
    [1, "hit", 0],
  ]);
  pen.beginPath();
  for (let point = 0; point < 16; point++) {
    const radius = point % 2 === 0 ? 0.37 : 0.21;
    pen.lineTo(Math.sin((point * Math.PI) / 8) * radius, Math.cos((point * Math.PI) / 8) * radius);
  }
  pen.closePath();
  pen.fillStyle = withStops(pen.createRadialGradient(0, 0, 0, 0, 0, 0.22), [
    [0, "glare", 1],
    [0.4, "action", 1],
    [1, "hit", 1],
  ]);
  pen.fill();
  outline(pen, 0.025, "night", 0.65);
});

export const CROSS: Picture = square("cross", 0.7, (pen) => {
  pen.lineCap = "round";
  pen.beginPath();
  for (const lean of [-0.17, 0.17]) {
    pen.moveTo(-0.17, lean);
    pen.lineTo(0.17, -lean);
  }
  outline(pen, 0.14, "night", 0.7);
  outline(pen, 0.08, "wreck");
});

export const RETICLE: Picture = square("reticle", 1.3, (pen, cell) => {
  pen.shadowColor = PALETTE.action;
  pen.shadowBlur = cell * 0.14;
  pen.beginPath();
  for (let corner = 0; corner < 4; corner++) {
    pen.moveTo(0.18, 0.43);
    pen.lineTo(0.43, 0.43);
    pen.lineTo(0.43, 0.18);
    pen.rotate(Math.PI / 2);
  }
  outline(pen, 0.065, "action");
  circle(pen, 0.07);
  fill(pen, "action");
});

/** Water that no ship can be in. */
export const HATCH: Picture = square("hatch", 1, (pen) => {
  for (let offset = -1; offset <= 1; offset += 0.25) {
    pen.moveTo(offset - 0.5, 0.5);
    pen.lineTo(offset + 0.5, -0.5);
  }
  outline(pen, 0.035, "seaGrid", 0.34);
});

/** A square marked for a salvo. */
export const TARGET: Picture = square("target", 1, (pen) => {
  glow(pen, 0.46, [
    [0.6, "action", 0.35],
    [1, "action", 0],
  ]);
  circle(pen, 0.27);
  for (let arm = 0; arm < 4; arm++) {
    pen.moveTo(0.12, 0);
    pen.lineTo(0.42, 0);
    pen.rotate(Math.PI / 2);
  }
  outline(pen, 0.06, "action");
});

/** One square of a heat map. It stops short of its neighbours, so that each can be told apart. */
export const heatPicture = (colour: Colour, alpha: number, side: number): Picture =>
  square(`heat-${colour}-${alpha}-${side}`, 1, (pen) => {
    pen.rect(-side / 2, -side / 2, side, side);
    fill(pen, colour, alpha);
  });

/** The likeliest square of a heat map. */
export const BEST: Picture = square("best", 1, (pen) => {
  pen.rotate(Math.PI / 4);
  pen.rect(-0.2, -0.2, 0.4, 0.4);
  outline(pen, 0.2, "night", 0.9);
  outline(pen, 0.1, "text");
});

/** A square that the ship in hand would take. */
export const footprintPicture = (colour: Colour): Picture =>
  square(`footprint-${colour}`, 1.1, (pen) => {
    pen.rect(-0.5, -0.5, 1, 1);
    fill(pen, colour, 0.55);
    outline(pen, 1 / 24, colour);
  });

/** Its unit is a CSS pixel. */
export const panelPicture = (width: number, height: number): Picture => ({
  name: `panel-${width}-${height}`,
  width,
  height,
  paint(pen) {
    pen.rect(-width / 2, -height / 2, width, height);
    fill(pen, "panel", 0.8);
    // Half of the line falls outside the picture.
    outline(pen, 2, "edge", 0.6);
  },
});
