import { type Colour, faded, PALETTE } from "../../layout";
import { circle, fill, glow, outline, type Picture, type Stops, square, withStops } from "./picture";

const puff = (name: string, side: number, stops: Stops): Picture =>
  square(name, side, (pen) => glow(pen, side / 2, stops));

export const FLASH: Picture = puff("flash", 2.6, [
  [0, "glare", 1],
  [0.25, "action", 0.6],
  [1, "flame", 0],
]);

export const FIREBALL: Picture = puff("fireball", 1, [
  [0, "glare", 1],
  [0.3, "action", 1],
  [0.65, "flame", 0.9],
  [1, "hit", 0],
]);

export const SMOKE: Picture = puff("smoke", 1, [
  [0, "smoke", 0.85],
  [0.5, "smoke", 0.5],
  [1, "smoke", 0],
]);

export const FOAM: Picture = puff("foam", 0.6, [
  [0, "text", 0.95],
  [0.5, "text", 0.6],
  [1, "seaGrid", 0],
]);

export const SPARK: Picture = {
  name: "spark",
  width: 0.4,
  height: 0.06,
  paint(pen) {
    pen.fillStyle = withStops(pen.createLinearGradient(-0.2, 0, 0.2, 0), [
      [0, "flame", 0],
      [0.6, "action", 1],
      [1, "glare", 1],
    ]);
    pen.fillRect(-0.2, -0.025, 0.4, 0.05);
  },
};

export const DEBRIS: Picture = square("debris", 0.2, (pen) => {
  pen.beginPath();
  pen.moveTo(-0.08, -0.05);
  pen.lineTo(0.08, -0.07);
  pen.lineTo(0.02, 0.08);
  pen.closePath();
  fill(pen, "smoke");
  outline(pen, 0.02, "flame");
});

export const SHELL: Picture = {
  name: "shell",
  width: 1.2,
  height: 0.6,
  paint(pen) {
    pen.scale(2, 1);
    glow(pen, 0.3, [
      [0, "glare", 1],
      [0.3, "glare", 1],
      [0.42, "action", 0.7],
      [1, "flame", 0],
    ]);
  },
};

export function ringPicture(colour: Colour): Picture {
  return square(`ring-${colour}`, 2.2, (pen) => {
    circle(pen, 1);
    outline(pen, 0.14, colour, 0.2);
    outline(pen, 0.05, colour, 0.9);
  });
}

export function starPicture(colour: Colour): Picture {
  return puff(`star-${colour}`, 0.4, [
    [0, "text", 1],
    [0.3, colour, 1],
    [1, colour, 0],
  ]);
}

/** A dark strip with bright edges that fades out at both ends, to be stretched behind large words. */
export function ribbonPicture(colour: Colour): Picture {
  return {
    name: `ribbon-${colour}`,
    width: 4,
    height: 1,
    paint(pen) {
      pen.fillStyle = faded("night", 0.9);
      pen.fillRect(-2, -0.5, 4, 1);
      pen.fillStyle = PALETTE[colour];
      for (const edge of [-0.5, 0.475]) pen.fillRect(-2, edge, 4, 0.025);
      pen.globalCompositeOperation = "destination-in";
      pen.fillStyle = withStops(pen.createLinearGradient(-2, 0, 2, 0), [
        [0, "night", 0],
        [0.18, "night", 1],
        [0.82, "night", 1],
        [1, "night", 0],
      ]);
      pen.fillRect(-2, -0.5, 4, 1);
    },
  };
}
