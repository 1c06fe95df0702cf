import {
  fill,
  outline,
  type Pen,
  type Picture,
  square,
  withStops,
} from "../../../../platform/canvas/art/picture";
import { faded } from "../../../../platform/layout";

// The squares of a solitaire puzzle.

const BEAM = 0.33;

/** Hides the sea on any square that is not known to be water. */
export const COVER: Picture = square("cover", 1.02, (pen) => {
  pen.rect(-0.51, -0.51, 1.02, 1.02);
  fill(pen, "panel", 0.96);
  outline(pen, 0.04, "edge", 0.5);
});

export const WAVE: Picture = square("wave", 0.6, (pen) => {
  pen.lineCap = "round";
  pen.moveTo(-0.22, 0.02);
  pen.bezierCurveTo(-0.08, -0.22, 0.08, 0.22, 0.22, -0.02);
  outline(pen, 0.045, "seaGrid", 0.8);
});

function steel(name: string, trace: (pen: Pen) => void): Picture {
  return square(`piece-${name}`, 1.04, (pen) => {
    trace(pen);
    pen.fillStyle = withStops(pen.createLinearGradient(0, -BEAM, 0, BEAM), [
      [0, "mist", 1],
      [0.5, "text", 1],
      [1, "mist", 1],
    ]);
    pen.fill();
  });
}

/** The left end of a ship, which reaches the edge of its square to meet the next piece. */
export const END: Picture = steel("end", (pen) => {
  pen.moveTo(0.52, -BEAM);
  pen.bezierCurveTo(0, -BEAM, -0.25, -BEAM * 0.8, -0.42, 0);
  pen.bezierCurveTo(-0.25, BEAM * 0.8, 0, BEAM, 0.52, BEAM);
});

/** Between two pieces. */
export const LINK: Picture = steel("link", (pen) => pen.rect(-0.52, -BEAM, 1.04, 2 * BEAM));

/** A middle whose ship could still lie either way. */
export const MIDDLE: Picture = steel("middle", (pen) => {
  pen.rect(-0.46, -BEAM * 0.8, 0.92, 1.6 * BEAM);
  pen.rect(-BEAM * 0.8, -0.46, 1.6 * BEAM, 0.92);
});

export const SINGLE: Picture = steel("single", (pen) => pen.arc(0, 0, BEAM, 0, 2 * Math.PI));

export const UNSHAPED: Picture = steel("unshaped", (pen) => {
  for (let corner = 0; corner < 4; corner++) {
    pen.arc(0.18, 0.18, 0.12, 0, Math.PI / 2);
    pen.rotate(Math.PI / 2);
  }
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
