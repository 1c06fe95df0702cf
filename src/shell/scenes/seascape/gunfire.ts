import { FIREBALL, FLASH, SMOKE, SPARK } from "../../../platform/canvas/art/particles";
import { addPicture, type Picture } from "../../../platform/canvas/art/picture";
import type { Point } from "../../../platform/layout";
import { haze } from "./backdrop";
import { ENEMY, ESCORT, FLAGSHIP, FLEETS, pointOn, STRICKEN, type Warship } from "./fleet";
import { cycle, fadeAfter, type Motion, times, type Vista } from "./vista";
import { smearPicture } from "./water";

interface Shot {
  readonly from: Warship;
  readonly to: Warship;
  /** Where it falls, in ship's lengths forward of the target's middle. Beyond a half is a miss. */
  readonly forward: number;
  /** Seconds into the round. */
  readonly at: number;
}

const ROUND = 9;
const FLIGHT = 2.4;
const TRAIL = 14;

/** Spaced so that there are never three flashes in a second. */
const SHOTS: readonly Shot[] = [
  { from: FLAGSHIP, to: STRICKEN, forward: 0.2, at: -1.7 },
  { from: FLAGSHIP, to: STRICKEN, forward: 0.66, at: -0.1 },
  { from: ENEMY, to: FLAGSHIP, forward: 0.62, at: 2.2 },
  { from: ESCORT, to: ENEMY, forward: 0.1, at: 3.8 },
  { from: STRICKEN, to: ESCORT, forward: 0.9, at: 5.2 },
];

/** Spray thrown up from the origin. */
const PLUME: Picture = {
  name: "plume",
  width: 1,
  height: 2.2,
  paint(pen) {
    haze(pen, [0, 0], [0.5, 0.06], "text", 0.9);
    pen.beginPath();
    pen.rect(-1, -2, 2, 2);
    pen.clip();
    for (const lean of [-0.5, -0.3, -0.13, 0, 0.1, 0.24, 0.45]) {
      pen.rotate(lean);
      haze(pen, [0, -0.1], [0.06, 1 - 1.3 * Math.abs(lean)], "text", 0.9);
      pen.rotate(-lean);
    }
  },
};

function shot(vista: Vista, { from, to, forward, at }: Shot): Motion {
  const { scene, unit, horizon } = vista;
  const isHit = forward < 0.5;
  const muzzle = pointOn(vista, from, 0.34, 0.115);
  const fall = pointOn(vista, to, forward, isHit ? 0.06 : 0);
  const rise = Math.min(Math.abs(fall.x - muzzle.x) * 0.2, horizon * 0.3);
  const along = (part: number): Point => ({
    x: muzzle.x + (fall.x - muzzle.x) * part,
    y: muzzle.y + (fall.y - muzzle.y) * part - rise * 4 * part * (1 - part),
  });

  const sheen = addPicture(
    scene,
    smearPicture("flame", 0.5, 0.12),
    from.length * unit,
    pointOn(vista, from, 0.34, -0.05),
  );
  const flash = addPicture(scene, FLASH, unit * (1 + from.length * 0.11), muzzle);
  const trail = times(TRAIL, () => addPicture(scene, SPARK, unit * 3.4, muzzle));
  const shell = addPicture(scene, FIREBALL, unit * 1.3, muzzle);
  const impact = addPicture(scene, isHit ? FLASH : PLUME, to.length * unit * 0.2, fall);

  return (seconds) => {
    const age = cycle((seconds - at) / ROUND) * ROUND;
    const fired = fadeAfter(age, 0.7);
    flash.setAlpha(fired).setScale(1.2 - 0.4 * fired);
    sheen.setAlpha(fired * 0.6);

    const part = age / FLIGHT;
    const head = along(part);
    shell.setVisible(part < 1).setPosition(head.x, head.y);
    trail.forEach((spark, index) => {
      const back = part - index * 0.012;
      const [point, next] = [along(back), along(back + 0.01)];
      spark.setVisible(back > 0 && back < 1).setAlpha(0.8 * (1 - index / TRAIL));
      spark.setPosition(point.x, point.y).setRotation(Math.atan2(next.y - point.y, next.x - point.x));
    });

    const landed = fadeAfter(age - FLIGHT, isHit ? 0.9 : 1.6);
    impact.setAlpha(landed);
    if (!isHit) impact.setScale(1.3 - 0.6 * landed, Math.sin(Math.PI * landed ** 1.4));
  };
}

export const gunfire = (vista: Vista): Motion[] => SHOTS.map((each) => shot(vista, each));

const PUFFS = 16;

function fire(vista: Vista, ship: Warship): Motion[] {
  const size = ship.length * vista.unit;
  const seat = pointOn(vista, ship, 0.04, 0.1);
  const smoke = times(PUFFS, (index): Motion => {
    const puff = addPicture(vista.scene, SMOKE, size * 0.55, seat);
    return (seconds) => {
      const life = cycle(seconds / 11 + index / PUFFS);
      const drift = life ** 1.7 * 0.7 + Math.sin(index * 5) * 0.06 * life;
      puff.setPosition(seat.x + drift * size, seat.y - life * size);
      puff.setScale(0.25 + life).setAlpha(Math.min(1, life * 12) * (1 - life));
    };
  });
  const blaze = addPicture(vista.scene, FLASH, size * 0.17, seat);
  const flames = times(5, (index): Motion => {
    const flame = addPicture(vista.scene, FLASH, size * 0.06, seat);
    return (seconds) => {
      const life = cycle(seconds / 1.3 + index * 0.4);
      flame.setPosition(seat.x + (index - 2 + life) * size * 0.018, seat.y + (0.02 - life * 0.1) * size);
      flame.setScale(1 - 0.7 * life, 1.2 - 0.5 * life).setAlpha(Math.sin(life * Math.PI));
    };
  });
  return [...smoke, ...flames, (seconds) => blaze.setAlpha(0.8 + 0.12 * Math.sin(seconds * 4))];
}

export const fires = (vista: Vista): Motion[] =>
  FLEETS[vista.mood].filter(({ list }) => list).flatMap((ship) => fire(vista, ship));
