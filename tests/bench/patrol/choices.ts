import { pick } from "../../../src/engine";
import { REFITS, SLOTS } from "../../../src/modes/patrol/rules";
import { best } from "./players";

// A chooser is given `{ refits, tally, grade }`, with `offer` or `courses`.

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
const HULL_WORTH = {
  proximityFuse: 2.2,
  dockyard: 2,
  wreckBuoy: 1.7,
  followUp: 1.6,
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
  insurance: 2.6,
  signalBook: 2.3,
  blackFlag: 2.2,
  prizeCourt: 2,
  towedArray: 2,
  mastRadar: 2,
  wreckBuoy: 2,
  dummyRounds: 2,
  followUp: 1.7,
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

/** What one of each prize is worth in hull, and in score. */
const PRIZE_WORTH = { repair: [0.4, 0], hull: [1, 0], multiplier: [0, 0.8], bounty: [0, 0.0015] };

/** How much hull it would give for score: less at each higher grade, and much less when it is damaged. */
const greedOf = ({ tally, grade }) => 0.6 ** (grade - 1) * (tally.hull / 15) ** 2;

/** Weighs hull and score. It keeps the five best refits, and takes the course whose prize most outweighs its danger. */
export const well = {
  refit(seen) {
    const { offer, refits } = seen;
    const weapons = refits.filter((name) => REFITS[name].weapon).length;
    const worthOf = (name) =>
      (REFITS[name].reloads ? weapons : (HULL_WORTH[name] ?? 0)) + greedOf(seen) * (SCORE_WORTH[name] ?? 0);
    const refit = best(offer, worthOf);
    const drop = best(refits, (name) => -worthOf(name));
    const floor = refits.length < SLOTS ? -0.5 : worthOf(drop);
    return worthOf(refit) > floor ? take(refit, refits, drop) : { type: "skip" };
  },
  course(seen) {
    const instruments = seen.refits.filter((name) => REFITS[name].instrument).length;
    return best([0, 1], (i) => {
      const { traits, prize } = seen.courses[i];
      const danger = traits.reduce(
        (sum, name) => sum + (name === "jammer" ? 0.7 * instruments : DANGER[name]),
        0,
      );
      const [hull, score] = PRIZE_WORTH[prize.kind];
      return prize.amount * (hull + greedOf(seen) * score) - danger;
    });
  },
};

/** Chooses well, but never takes this refit. */
export const without = (banned) => ({
  ...well,
  refit: (seen) => well.refit({ ...seen, offer: seen.offer.filter((name) => name !== banned) }),
});
