import { type BoardSize, seeded } from "../../../../engine";
import {
  circle,
  fill,
  glow,
  outline,
  type Picture,
  square,
  withStops,
} from "../../../../platform/canvas/art/picture";
import { paintWarship, TALLNESS } from "../../../../platform/canvas/art/warship";
import { faded, type Size } from "../../../../platform/layout";

/** It covers the peg that the board puts on the square. */
export const SPENT_MINE: Picture = square("spent-mine", 1, (pen) => {
  pen.lineCap = "round";
  for (let horn = 0; horn < 8; horn++) {
    pen.moveTo(0, 0);
    pen.lineTo(0.38 * Math.cos((horn * Math.PI) / 4), 0.38 * Math.sin((horn * Math.PI) / 4));
  }
  outline(pen, 0.08, "wreck");
  circle(pen, 0.27);
  fill(pen, "smoke");
  outline(pen, 0.045, "wreck");
  glow(pen, 0.18, [
    [0, "flame", 1],
    [1, "hit", 0],
  ]);
});

/** A hull's outline, lying across. A wrong plot's is dashed and struck through. */
export const plotPicture = (length: number, isWrong: boolean): Picture => ({
  name: `plot-${length}-${isWrong}`,
  width: length,
  height: 1,
  paint(pen) {
    const end = length / 2 - 0.14;
    pen.roundRect(-end, -0.36, 2 * end, 0.72, 0.36);
    if (!isWrong) {
      fill(pen, "action", 0.22);
      return outline(pen, 0.06, "action");
    }
    pen.setLineDash([0.12, 0.09]);
    outline(pen, 0.035, "warning", 0.6);
    pen.setLineDash([]);
    // From end to end, so that it passes for no mark on any one square.
    pen.beginPath();
    pen.moveTo(0.12 - end, 0.24);
    pen.lineTo(end - 0.12, -0.24);
    outline(pen, 0.04, "warning", 0.7);
  },
});

/** In squares: how much wider the fog is than the board that it slides over. */
export const FOG_DRIFT = 3;

export const fogPicture = ({ columns, rows }: BoardSize): Picture => ({
  name: `fog-${columns}-${rows}`,
  width: columns + FOG_DRIFT,
  height: rows,
  paint(pen) {
    const random = seeded(3);
    for (let bank = 0; bank < 2.5 * rows; bank++) {
      pen.save();
      pen.translate((random() - 0.5) * (columns + FOG_DRIFT), (bank / (2.5 * rows) - 0.5) * rows);
      pen.scale(1.6 + 2 * random(), 0.35 + 0.5 * random());
      glow(pen, 1, [
        [0, "mist", 0.08],
        [1, "mist", 0],
      ]);
      pen.restore();
    }
  },
});

/** How far down the ship's picture the water begins. */
export const WATERLINE = 0.8;

/** The night behind the ship, or the water before it. They are measured in pixels. */
export const nightPicture = ({ width, height }: Size, part: "sky" | "water"): Picture => ({
  name: `patrol-${part}-${width}-${height}`,
  width,
  height,
  paint(pen) {
    const random = seeded(7);
    const horizon = height * (WATERLINE - 0.06);
    const line = Math.max(1, height / 150);
    pen.resetTransform();
    if (part === "water") {
      pen.rect(0, height * WATERLINE, width, height);
      pen.clip();
    }
    pen.fillStyle = withStops(pen.createLinearGradient(0, 0, 0, height), [
      [0, "night", 1],
      [0.42, "twilight", 1],
      [WATERLINE - 0.061, "ember", 1],
      [WATERLINE - 0.06, "twilight", 1],
      [1, "night", 1],
    ]);
    pen.fillRect(0, 0, width, height);
    for (let speck = 0; speck < 50; speck++) {
      pen.fillStyle = faded("text", 0.2 + 0.5 * random());
      pen.fillRect(random() * width, random() * horizon * 0.6, line, line);
      pen.fillStyle = faded("seaGrid", 0.06 + 0.16 * random());
      pen.fillRect(random() * width, horizon + random() * (height - horizon), width * 0.1 * random(), line);
    }
    pen.beginPath();
    pen.rect(0, 0, width, height);
    outline(pen, 2 * line, "edge");
  },
});

export const OWN_SHIP: Picture = {
  name: "own-ship",
  width: 1,
  height: TALLNESS,
  paint(pen) {
    pen.translate(0, TALLNESS / 2);
    paintWarship(pen);
  },
};
