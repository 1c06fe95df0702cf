import { type BoardSize, columnOf, rowOf, type Square } from "../../../engine";
import { sidesOf } from "../../board/diamonds";
import type { ShownEcho } from "../../board/waters";
import { type Colour, faded, PALETTE } from "../../layout";
import { write } from "./lettering";
import { circle, fill, outline, type Pen, type Picture, square, withStops } from "./picture";

/** Diamonds differ by their line and their marker as well as by colour. */
export interface EchoLook {
  readonly colour: Colour;
  readonly dash: readonly number[];
  /** The marker's corners; every second one is drawn in to `waist`. */
  readonly corners: number;
  readonly waist: number;
  /** In eighths of a turn. */
  readonly turn: number;
}

export const ECHO_LOOKS: readonly [EchoLook, ...EchoLook[]] = [
  { colour: "sonar", dash: [], corners: 16, waist: 1, turn: 0 },
  { colour: "violet", dash: [0.3, 0.17], corners: 6, waist: 0.5, turn: 0 },
  { colour: "seaGrid", dash: [0.01, 0.13], corners: 4, waist: 1, turn: 1 },
  { colour: "pink", dash: [0.42, 0.14, 0.01, 0.14], corners: 8, waist: 0.36, turn: 0 },
  { colour: "lime", dash: [0.1, 0.14], corners: 6, waist: 0.5, turn: 4 },
  { colour: "text", dash: [0.6, 0.11], corners: 8, waist: 0.36, turn: 1 },
];

/** The enemy's diamonds are bare lines and dark discs, so that they hide no ship and pass for no hit. */
export const HOSTILE_LOOK: EchoLook = { colour: "wreck", dash: [], corners: 0, waist: 1, turn: 0 };

export interface Diamond {
  readonly echo: ShownEcho;
  readonly look: EchoLook;
  /** 1 as a rule: more for the one that is pointed at, and less for the others meanwhile. */
  readonly weight: number;
}

function traceSquare(pen: Pen, at: Square, inset: number): void {
  pen.roundRect(columnOf(at) + inset, rowOf(at) + inset, 1 - 2 * inset, 1 - 2 * inset, inset * 1.6);
}

function paintLine(pen: Pen, { echo, look, weight }: Diamond, board: BoardSize, cell: number): void {
  const width = Math.max(0.036, 1.4 / cell) * Math.max(1, weight);
  pen.save();
  if (echo.bearings?.length) {
    pen.beginPath();
    for (const at of echo.ring) pen.roundRect(columnOf(at) - 0.06, rowOf(at) - 0.06, 1.12, 1.12, 0.1);
    pen.clip();
  }
  pen.beginPath();
  for (const [from, to] of sidesOf(echo.square, echo.distance, board).filter((side) => side !== undefined)) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  outline(pen, width * 3.4, look.colour, 0.1);
  pen.setLineDash(look.dash);
  outline(pen, width, look.colour);
  pen.restore();
}

function paintMarker(
  pen: Pen,
  { colour, corners, waist, turn }: EchoLook,
  x: number,
  y: number,
  size: number,
): void {
  const radius = size * (waist < 1 ? 1.55 : corners === 4 ? 1.25 : 1);
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const [angle, reach] = [
      2 * Math.PI * (corner / corners + turn / 8),
      corner % 2 ? radius * waist : radius,
    ];
    pen.lineTo(x + Math.sin(angle) * reach, y - Math.cos(angle) * reach);
  }
  pen.closePath();
  outline(pen, size * 0.7, "night", 0.7);
  fill(pen, colour);
}

/** All of a board's diamonds in one picture, so that six cost a frame no more than one. */
export const diamondsPicture = (name: string, board: BoardSize, diamonds: readonly Diamond[]): Picture => ({
  name,
  isPassing: true,
  width: board.columns,
  height: board.rows,
  paint(pen, cell) {
    pen.translate(-board.columns / 2, -board.rows / 2);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    for (const diamond of diamonds) {
      const { echo, look, weight } = diamond;
      // The line is faint where it crosses water that is known, and bright in the squares still open.
      pen.globalAlpha = weight > 1 ? 0.9 : 0.55 * weight;
      paintLine(pen, diamond, board, cell);
      pen.save();
      pen.globalAlpha = Math.min(1, weight);
      pen.beginPath();
      for (const open of echo.diamond) traceSquare(pen, open, 0.05);
      fill(pen, look.colour, 0.2 * Math.max(1, weight));
      pen.clip();
      paintLine(pen, diamond, board, cell);
      pen.restore();
    }
    for (const open of new Set(diamonds.flatMap(({ echo }) => echo.diamond))) {
      const meeting = diamonds.filter(
        ({ echo, look }) => look !== HOSTILE_LOOK && echo.diamond.includes(open),
      );
      if (meeting.length === 0) continue;
      pen.globalAlpha = Math.min(1, Math.max(...meeting.map(({ weight }) => weight)));
      pen.beginPath();
      traceSquare(pen, open, 0.06);
      if (meeting.length > 1) outline(pen, 0.02 + 0.012 * meeting.length, "text", 0.85);
      const spread = meeting.length > 1 ? 0.21 : 0;
      meeting.forEach(({ look, weight }, i) => {
        const angle = (2 * Math.PI * i) / meeting.length;
        const [x, y] = [0.5 - Math.cos(angle) * spread, 0.5 - Math.sin(angle) * spread];
        pen.globalAlpha = Math.min(1, weight);
        paintMarker(pen, look, columnOf(open) + x, rowOf(open) + y, 0.11);
      });
    }
  },
});

/** An echo's number, ringed with its diamond's line. A spent echo has no look. */
export const discPicture = (label: string, look: EchoLook | undefined): Picture => ({
  name: `disc-${label}-${look?.colour}-${look?.dash}`,
  isPassing: true,
  width: 1,
  height: 1,
  paint(pen, cell) {
    const isFilled = look !== undefined && look !== HOSTILE_LOOK;
    const colour = look?.colour ?? "quiet";
    circle(pen, look ? 0.34 : 0.3);
    fill(pen, isFilled ? colour : "night", isFilled ? 1 : 0.8);
    if (isFilled) {
      pen.lineCap = "round";
      pen.setLineDash(look.dash);
      circle(pen, 0.42);
    }
    outline(pen, 0.04, colour, look ? 0.9 : 0.4);
    pen.fillStyle = isFilled ? PALETTE.night : look ? PALETTE.warning : faded("quiet", 0.8);
    write(pen, label, 0, 0, cell * (label.length > 1 ? 0.4 : 0.5) * (look ? 1 : 0.85), 700);
  },
});

/** Half dark, in stripes, so that it passes neither for open water nor for empty. */
export const DIMMED: Picture = square("dimmed", 1, (pen) => {
  pen.rect(-1, -1, 2, 2);
  fill(pen, "night", 0.25);
  pen.beginPath();
  for (let stripe = 0; stripe < 4; stripe++) pen.rect(-1, stripe / 4 - 0.44, 2, 0.125);
  fill(pen, "night", 0.75);
});

/** A length of the ripple's crest, with its wash trailing below. It is stretched to a side of the diamond. */
export const crestPicture = (colour: Colour): Picture =>
  square(`crest-${colour}`, 0.7, (pen) => {
    pen.fillStyle = withStops(pen.createLinearGradient(0, -0.35, 0, 0.35), [
      [0.3, colour, 0],
      [0.45, colour, 0.55],
      [0.48, "text", 1],
      [0.52, "text", 1],
      [0.56, colour, 0.65],
      [1, colour, 0],
    ]);
    pen.fillRect(-1, -1, 2, 2);
  });

/** A square as the ripple lights it. */
export const litPicture = (colour: Colour): Picture =>
  square(`lit-${colour}`, 1, (pen) => {
    pen.roundRect(-0.45, -0.45, 0.9, 0.9, 0.08);
    fill(pen, colour, 0.5);
    outline(pen, 0.04, colour);
  });
