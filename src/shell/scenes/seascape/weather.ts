import { seeded } from "../../../engine";
import { addPicture, outline, type Picture, square, withStops } from "../../../platform/canvas/art/picture";
import { type Colour, PALETTE } from "../../../platform/layout";
import { haze } from "./backdrop";
import { cycle, fadeAfter, type Motion, times, type Vista } from "./vista";
import { smearPicture } from "./water";

function burstPicture(colour: Colour): Picture {
  return square(`burst-${colour}`, 2.2, (pen) => {
    const random = seeded(2);
    haze(pen, [0, 0], [1.1, 1.1], colour, 0.2);
    for (let ray = 0; ray < 48; ray++) {
      const reach = (ray % 2 ? 0.5 : 0.88) + 0.12 * random();
      pen.rotate(Math.PI / 24);
      pen.fillStyle = withStops(pen.createLinearGradient(reach * 0.4, 0, reach, 0), [
        [0, colour, 0],
        [1, colour, 1],
      ]);
      pen.fillRect(0, -0.016, reach, 0.032);
      haze(pen, [reach, 0], [0.06, 0.06], "glare", 1);
    }
  });
}

/** Across and down the sky, clear of the middle, where the page writes. */
const FIREWORKS: readonly (readonly [x: number, y: number, radius: number, colour: Colour])[] = [
  [0.14, 0.32, 7.5, "action"],
  [0.86, 0.26, 6.5, "seaGrid"],
  [0.93, 0.5, 5, "wreck"],
  [0.06, 0.55, 5, "sonar"],
  [0.77, 0.15, 4.5, "glare"],
  [0.24, 0.16, 4.5, "pink"],
];

export function fireworks({ scene, width, horizon, unit }: Vista): Motion[] {
  const [period, climb] = [4.8, 0.9];
  return FIREWORKS.map(([across, down, radius, colour], index) => {
    const top = { x: across * width, y: down * horizon };
    const rocket = addPicture(scene, smearPicture("glare", 0.35, 2), unit, top);
    const burst = addPicture(scene, burstPicture(colour), radius * unit, top);
    return (seconds) => {
      const age = cycle((seconds + 1.4 + index * 0.55) / period) * period - climb;
      rocket.setVisible(age < 0).setY(top.y + (horizon - top.y) * (age / climb) ** 2);
      const left = fadeAfter(age, 2.4);
      burst.setAlpha(Math.min(1, left * 2.5)).setScale(1 - left ** 5);
      burst.setY(top.y + (1 - left) ** 2 * unit * 2);
    };
  });
}

const BOLT: Picture = {
  name: "bolt",
  width: 0.7,
  height: 1,
  paint(pen, cell) {
    const random = seeded(8);
    haze(pen, [0, -0.1], [0.35, 0.4], "quiet", 0.4);
    pen.beginPath();
    for (let step = 0; step <= 14; step++) pen.lineTo((random() - 0.5) * 0.09, step / 16 - 0.375);
    pen.shadowColor = PALETTE.seaGrid;
    pen.shadowBlur = cell * 0.03;
    outline(pen, 0.006, "text");
  },
};

export function lightning({ scene, width, horizon }: Vista): Motion[] {
  return [0.86, 0.1].map((across, index) => {
    const bolt = addPicture(scene, BOLT, horizon, { x: across * width, y: horizon / 2 });
    return (seconds) => bolt.setAlpha(fadeAfter(cycle((seconds + 0.2) / 9 + index * 0.4) * 9, 0.9));
  });
}

const SLANT = 0.3;

const RAINDROP: Picture = {
  name: "raindrop",
  width: SLANT,
  height: 1,
  paint(pen) {
    pen.moveTo(-SLANT / 2, -0.5);
    pen.lineTo(SLANT / 2, 0.5);
    outline(pen, 0.025, "quiet", 0.45);
  },
};

export function rain({ scene, width, height, unit }: Vista): Motion[] {
  const random = seeded(4);
  return times(110, () => {
    const [across, phase, near] = [random(), random(), random()];
    const drop = addPicture(scene, RAINDROP, unit * 4.5, { x: 0, y: 0 }).setAlpha(0.3 + 0.7 * near);
    return (seconds) => {
      const y = cycle(seconds * (0.9 + 0.7 * near) + phase) * height;
      drop.setPosition(Math.round(cycle(across + (y * SLANT) / width) * width), Math.round(y));
    };
  });
}

export function fogBanks({ scene, width, horizon, unit }: Vista): Motion[] {
  const bank = smearPicture("mist", 64, 9);
  return times(6, (index) => {
    const y = horizon + ((index % 3) * 3 - 3) * unit;
    const image = addPicture(scene, bank, unit, { x: 0, y }).setAlpha(0.6);
    return (seconds) => {
      const across = cycle(seconds / (50 + index * 9) + index * 0.37);
      image.setX(Math.round(across * (width + image.width) - image.width / 2));
    };
  });
}
