import type { Square } from "../../../engine";
import { percent, plural } from "../../../platform/words/en/grammar";
import type { Person } from "../../../platform/words/person";
import type { Verdict } from "../../debrief/analysis";

const shotCount = (shots: number): string => `${shots} ${plural(shots, "shot", "shots")}`;
const figures = (hits: number, expected: number): string =>
  `${hits} ${plural(hits, "hit", "hits")}, ${expected.toFixed(1)} expected`;

export const debrief = {
  randomHiding: "The odds assume a fleet hidden at random.",
  byMemory: "Your odds assume a fleet hidden at random. The Admiral's use what it had learned about you.",
  noMemory: "The odds assume a fleet hidden at random. A replay doesn't hold what the Admiral had learned.",
  beforeFirst: "Before the first shot.",
  noChance: "No ship could have been there.",
  chance: (chance: number, exact: boolean): string => `Its chance was ${percent(chance, exact)}.`,
  chanceAtLaunch: (chance: number, exact: boolean): string =>
    `Its chance at the launch was ${percent(chance, exact)}.`,
  bestChance: (chance: number, exact: boolean): string =>
    `Its chance was ${percent(chance, exact)}, the best on offer.`,
  nearBestChance: (chance: number, exact: boolean): string =>
    `Its chance was ${percent(chance, exact)}, within a point of the best.`,
  likeliest: (square: Square, chance: number, exact: boolean): string =>
    `The likeliest was ${square}, at ${percent(chance, exact)}.`,
  rows: {
    aim: "Aim",
    luck: "Luck",
    luckiest: "Luckiest hit",
    worst: "Worst shot",
    wasted: "Wasted",
    heldOut: "Held out",
  },
  aim: (share: number): string => `${percent(share)} of the best chances on offer`,
  noShots: "No shots",
  luck: {
    even: (hits: number, expected: number): string => `Even: ${figures(hits, expected)}`,
    lucky: (hits: number, expected: number): string => `Lucky: ${figures(hits, expected)}`,
    unlucky: (hits: number, expected: number): string => `Unlucky: ${figures(hits, expected)}`,
    informed: (hits: number, expected: number): string => `${figures(hits, expected)}, knowing your habit`,
    maybeInformed: figures,
    outfoxed: (hits: number, expected: number): string =>
      `${figures(hits, expected)}, against a well-hidden fleet`,
  },
  luckiest: (square: Square, chance: number, exact: boolean): string =>
    `${square}, a hit at ${percent(chance, exact)}`,
  worst: ({ square, chance, likeliest, likeliestChance, exact }: Verdict): string =>
    `${square} at ${percent(chance, exact)}, when ${likeliest} had ${percent(likeliestChance, exact)}`,
  noWorst: "No costly miss",
  noHits: "No hits",
  wasted: (shots: number): string => (shots > 0 ? `${shotCount(shots)} where no ship could be` : "None"),
  heldOut: (fleet: {
    shots: number;
    isSunk: boolean;
    /** Known only for the classic board and fleet. */
    average: number | undefined;
    facedBot: boolean;
    isClassic: boolean;
  }): string => {
    const lasted = `Fleet ${fleet.isSunk ? "sunk in" : "afloat after"} ${shotCount(fleet.shots)}`;
    if (fleet.average === undefined) return lasted;
    return `${lasted}; an average one lasts ${fleet.average}${fleet.facedBot ? "" : " against the Admiral"}${fleet.isClassic ? "" : ", under the classic rules"}`;
  },
  judging: (share: number): string => `Judging the shots: ${Math.round(100 * share)}%…`,
  tooFew: "Too few shots to compare.",
  equalAim: "Aim was about equal.",
  betterAim: ({ name }: Person): string => `${name} aimed better.`,
  both: {
    even: "Luck was about even.",
    lucky: "Both sides were lucky.",
    unlucky: "Both sides were unlucky.",
    outfoxed: "Both sides hit less than expected, but against well-hidden fleets.",
  },
  one: {
    lucky: ({ name, isYou }: Person): string => (isYou ? "You were lucky." : `${name} was lucky.`),
    unlucky: ({ name, isYou }: Person): string => (isYou ? "You were unlucky." : `${name} was unlucky.`),
    informed: ({ name }: Person): string => `${name} knew your habit.`,
    maybeInformed: ({ name }: Person): string => `${name} beat the odds, by luck or by memory.`,
    outfoxed: ({ name }: Person): string =>
      `${name} hit less than expected, but against a well-hidden fleet.`,
  },
};
