import {
  circle,
  fill,
  outline,
  type Pen,
  type Picture,
  square,
  withStops,
} from "../../../../platform/canvas/art/picture";
import { shipPicture } from "../../../../platform/canvas/art/ships";
import { faded } from "../../../../platform/layout";

// The squares of a solitaire puzzle.

const BEAM = 0.33;

/** Darkens the sea on any square that is not known to be water. */
export const COVER: Picture = square("cover", 1, (pen) => {
  pen.rect(-0.51, -0.51, 1.02, 1.02);
  fill(pen, "night", 0.76);
  outline(pen, 0.06, "edge", 0.6);
});

export const WAVE: Picture = square("wave", 0.6, (pen) => {
  pen.lineCap = "round";
  pen.moveTo(-0.22, 0.02);
  pen.bezierCurveTo(-0.08, -0.22, 0.08, 0.22, 0.22, -0.02);
  outline(pen, 0.045, "seaGrid", 0.8);
});

/** One square of the cruiser, so that a piece is part of a ship that the player knows. */
function cruiserPart(name: string, along: number): Picture {
  return square(`piece-${name}`, 1.02, (pen, cell) => {
    pen.scale(-1, 1);
    pen.translate(-along, 0);
    shipPicture("cruiser", "afloat").paint(pen, cell);
  });
}

/** The left end of a ship, which reaches the edge of its square to meet the next piece. */
export const END: Picture = cruiserPart("end", 1);

/** Between two pieces. */
export const LINK: Picture = cruiserPart("link", 0);

/** A piece that points no way, in the ships' colours: a hull, its deck and a turret. */
function steel(name: string, trace: (pen: Pen) => void): Picture {
  return square(`piece-${name}`, 1.04, (pen) => {
    function plate(scale: number): void {
      pen.save();
      pen.scale(scale, scale);
      pen.beginPath();
      trace(pen);
      pen.restore();
    }
    function shine(reach: number): void {
      outline(pen, 0.04, "smoke");
      pen.fillStyle = withStops(pen.createLinearGradient(0, -reach, 0, 1.6 * reach), [
        [0, "text", 1],
        [0.5, "mist", 1],
        [1, "storm", 1],
      ]);
      pen.fill();
    }
    plate(1);
    shine(BEAM);
    plate(0.82);
    fill(pen, "mist");
    fill(pen, "storm", 0.45);
    circle(pen, 0.12);
    shine(0.12);
    circle(pen, 0.045);
    fill(pen, "seaGrid");
  });
}

/** A middle whose ship could still lie either way. */
export const MIDDLE: Picture = steel("middle", (pen) => {
  pen.rect(-0.46, -BEAM * 0.8, 0.92, 1.6 * BEAM);
  pen.rect(-BEAM * 0.8, -0.46, 1.6 * BEAM, 0.92);
});

/** Round, as in print: with a bow it would look like the end of a longer ship. */
export const SINGLE: Picture = steel("single", (pen) => pen.arc(0, 0, BEAM, 0, 2 * Math.PI));

export const UNSHAPED: Picture = steel("unshaped", (pen) => {
  for (let corner = 0; corner < 4; corner++) {
    pen.arc(0.22, 0.22, 0.07, 0, Math.PI / 2);
    pen.rotate(Math.PI / 2);
  }
  pen.closePath();
});

/** The corner of a square that can't be changed. */
export const GIVEN: Picture = square("given", 1, (pen) => {
  pen.moveTo(-0.48, -0.48);
  pen.lineTo(-0.24, -0.48);
  pen.lineTo(-0.48, -0.24);
  fill(pen, "sand");
});

export const HINTED: Picture = square("hinted", 1, (pen) => {
  pen.rect(-0.44, -0.44, 0.88, 0.88);
  outline(pen, 0.08, "action");
});

export const EVIDENCE: Picture = square("evidence", 1, (pen) => {
  pen.fillStyle = faded("action", 0.2);
  pen.fillRect(-0.5, -0.5, 1, 1);
});

/** One square of a ship in the list of the fleet, so that its length can be counted. */
export const BERTH: Picture = square("berth", 1, (pen) => {
  pen.fillStyle = faded("edge", 0.5);
  pen.fillRect(-0.45, -0.36, 0.9, 0.72);
});

export const TICK: Picture = square("tick", 1, (pen) => {
  pen.lineCap = "round";
  pen.moveTo(-0.26, 0);
  pen.lineTo(-0.06, 0.2);
  pen.lineTo(0.3, -0.22);
  outline(pen, 0.13, "sonar");
});
