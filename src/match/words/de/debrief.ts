import { number, percent, shotCount, tenths, withShots } from "../../../platform/words/de/grammar";
import type { Person } from "../../../platform/words/person";
import type * as en from "../en/debrief";

const figures = (hits: number, expected: number): string => `${hits} Treffer, ${tenths(expected)} erwartet`;
const had = ({ name, isYou }: Person): string => (isYou ? "Du hattest" : `${name} hatte`);
const hit = ({ name, isYou }: Person): string => (isYou ? "Du hast" : `${name} hat`);
const RANDOM_HIDING = "Die Chancen gelten für eine zufällig versteckte Flotte.";

export const debrief: typeof en.debrief = {
  randomHiding: RANDOM_HIDING,
  byMemory:
    "Deine Chancen gelten für eine zufällig versteckte Flotte. Die des Admirals nutzen sein Wissen über dich.",
  noMemory: `${RANDOM_HIDING} Das Wissen des Admirals wird nicht aufgezeichnet.`,
  beforeFirst: "Vor dem ersten Schuss.",
  noChance: "Dort konnte kein Schiff liegen.",
  chance: (chance, exact) => `Die Chance betrug ${percent(chance, exact)}.`,
  chanceAtLaunch: (chance, exact) => `Beim Abschuss betrug die Chance ${percent(chance, exact)}.`,
  bestChance: (chance, exact) => `Die Chance betrug ${percent(chance, exact)}, besser ging es nicht.`,
  nearBestChance: (chance, exact) =>
    `Die Chance betrug ${percent(chance, exact)}, höchstens einen Punkt unter der besten.`,
  likeliest: (square, chance, exact) => `Am wahrscheinlichsten war ${square} mit ${percent(chance, exact)}.`,
  rows: {
    aim: "Zielen",
    luck: "Glück",
    luckiest: "Glückstreffer",
    worst: "Größter Patzer",
    wasted: "Vergeudet",
    heldOut: "Ausdauer",
  },
  aim: (share) => `${percent(share)} der bestmöglichen Chancen`,
  noShots: "Keine Schüsse",
  luck: {
    even: (hits, expected) => `Normal: ${figures(hits, expected)}`,
    lucky: (hits, expected) => `Glück: ${figures(hits, expected)}`,
    unlucky: (hits, expected) => `Pech: ${figures(hits, expected)}`,
    informed: (hits, expected) => `${figures(hits, expected)}, dank deiner Gewohnheit`,
    maybeInformed: figures,
    outfoxed: (hits, expected) => `${figures(hits, expected)}, gegen ein gutes Versteck`,
  },
  luckiest: (square, chance, exact) => `${square}, Treffer bei ${percent(chance, exact)}`,
  worst: ({ square, chance, likeliest, likeliestChance, exact }) =>
    `${square} mit ${percent(chance, exact)} statt ${likeliest} mit ${percent(likeliestChance, exact)}`,
  noWorst: "Kein teurer Fehlschuss",
  noHits: "Keine Treffer",
  wasted: (shots) => (shots > 0 ? `${shotCount(shots)} ohne jede Chance` : "Nichts"),
  heldOut({ shots, isSunk, average, facedBot, isClassic }) {
    const lasted = `Flotte nach ${withShots(shots)} ${isSunk ? "versenkt" : "noch über Wasser"}`;
    if (average === undefined) return lasted;
    return `${lasted}; üblich sind ${number(average)}${facedBot ? "" : " gegen den Admiral"}${isClassic ? "" : " bei klassischen Regeln"}`;
  },
  judging: (share) => `Bewerte die Schüsse: ${Math.round(100 * share)}%…`,
  tooFew: "Zu wenige Schüsse für einen Vergleich.",
  equalAim: "Beide haben etwa gleich gut gezielt.",
  betterAim: (person) => `${hit(person)} besser gezielt.`,
  both: {
    even: "Das Glück war gerecht verteilt.",
    lucky: "Beide hatten Glück.",
    unlucky: "Beide hatten Pech.",
    outfoxed: "Beide trafen seltener als erwartet, doch die Flotten waren gut versteckt.",
  },
  one: {
    lucky: (person) => `${had(person)} Glück.`,
    unlucky: (person) => `${had(person)} Pech.`,
    informed: ({ name }) => `${name} kannte deine Gewohnheit.`,
    maybeInformed: (person) => `${hit(person)} öfter getroffen als erwartet, dank Glück oder Gedächtnis.`,
    outfoxed: (person) =>
      `${hit(person)} seltener getroffen als erwartet, doch die Flotte war gut versteckt.`,
  },
};
