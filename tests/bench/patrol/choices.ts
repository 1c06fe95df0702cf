import { pick } from "../../../src/engine";
import { REFITS, SLOTS } from "../../../src/modes/patrol/rules";
import { best } from "./players";

// A chooser is given `{ offer, refits }` or `{ courses, refits }`.

const take = (refit, refits, drop) => ({ type: "take", refit, ...(refits.length >= SLOTS && { drop }) });

export const atRandom = {
  refit: ({ offer, refits }, random) =>
    take(pick(offer, random), refits, refits[Math.floor(random() * SLOTS)]),
  course: (_, random) => pick([0, 1], random),
};

/** Takes any refit until its slots are full, and keeps to the easier course. */
export const cautiously = {
  refit: (seen, random) => (seen.refits.length < SLOTS ? atRandom.refit(seen, random) : { type: "skip" }),
  course: () => 0,
};

/** About how much hull each saves in a sea, as measured on the tuning seeds. */
const WORTH = {
  proximityFuse: 2.2,
  dockyard: 2,
  wreckBuoy: 1.7,
  towedArray: 1.4,
  mastRadar: 1.4,
  airWing: 1.2,
  salvageCrew: 1.2,
  directionFinder: 1.1,
  gyrocompass: 1.1,
  smokeScreen: 1.1,
  camouflage: 1.1,
  plating: 1,
  torpedoTubes: 0.9,
  sonarDome: 0.9,
  echoCounter: 0.8,
  scoutPlane: 0.6,
  hydrophone: 0.4,
  followUp: 0.3,
  dummyRounds: 0.3,
  signalBook: 0.1,
  prizeCourt: -0.1,
  blackFlag: -1,
};

/** About how much hull each costs in a sea. */
const DANGER = {
  fog: 1,
  silent: 1,
  jammer: 0,
  heavyGuns: 3,
  mines: 3,
  pack: 2,
  islands: 0,
  convoy: -1,
  inshore: -1,
};

/** What each adds to the score, on the same scale. */
const SCORE_WORTH = {
  hydrophone: 3,
  crossBearing: 2.6,
  efficiencyPennant: 2.6,
  signalBook: 2.3,
  blackFlag: 2.2,
  prizeCourt: 2,
  towedArray: 2,
  mastRadar: 2,
  wreckBuoy: 2,
  dummyRounds: 2,
  rapidFire: 1.7,
  ambush: 1.6,
  directionFinder: 1.4,
  gyrocompass: 1.4,
  airWing: 1.2,
  proximityFuse: 1.2,
  sonarDome: 1.1,
  echoCounter: 1,
  scoutPlane: 0.9,
};

/** Keeps the five refits that are worth most, and takes the course whose prize most outweighs its danger. */
function weighing(worth, prizes) {
  const worthOf = (name, refits) =>
    REFITS[name].reloads ? refits.filter((each) => REFITS[each].weapon).length : (worth[name] ?? 0);
  return {
    refit({ offer, refits }) {
      const refit = best(offer, (name) => worthOf(name, refits));
      const drop = best(refits, (name) => -worthOf(name, refits));
      const floor = refits.length < SLOTS ? -0.5 : worthOf(drop, refits);
      return worthOf(refit, refits) > floor ? take(refit, refits, drop) : { type: "skip" };
    },
    course({ courses, refits }) {
      const instruments = refits.filter((name) => REFITS[name].instrument).length;
      return best([0, 1], (i) => {
        const { traits, prize } = courses[i];
        const danger = traits.reduce(
          (sum, name) => sum + (name === "jammer" ? 0.7 * instruments : DANGER[name]),
          0,
        );
        return prize.amount * prizes[prize.kind] - danger;
      });
    },
  };
}

export const well = weighing(WORTH, { repair: 0.4, hull: 1, multiplier: 0.1, bounty: 0.0002 });
export const forScore = weighing(SCORE_WORTH, { repair: 0.4, hull: 1, multiplier: 1.6, bounty: 0.003 });

/** Chooses well, but never takes this refit. */
export const without = (banned) => ({
  ...well,
  refit: (seen) => well.refit({ ...seen, offer: seen.offer.filter((name) => name !== banned) }),
});
