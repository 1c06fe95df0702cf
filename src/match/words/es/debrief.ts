import {
  aPercent,
  counted,
  decimal,
  does,
  number,
  percent,
  wholePercent,
} from "../../../platform/words/es/grammar";
import type { debrief as english } from "../en/debrief";

const figures = (hits: number, expected: number): string =>
  `${counted(hits, "acierto")}, ${decimal(expected)} esperados`;
const had = (chance: number, exact: boolean): string => `Tenía ${aPercent(chance, exact)} de probabilidad`;

export const debrief: typeof english = {
  randomHiding: "El cálculo supone una flota escondida al azar.",
  byMemory:
    "Tus probabilidades suponen una flota escondida al azar. Las del Almirante usan lo que sabía de ti.",
  noMemory:
    "El cálculo supone una flota escondida al azar. La repetición no guarda lo que sabía el Almirante.",
  beforeFirst: "Antes del primer disparo.",
  noChance: "Ahí no podía haber ningún barco.",
  chance: (chance, exact) => `${had(chance, exact)}.`,
  chanceAtLaunch: (chance, exact) => `${had(chance, exact)} en el lanzamiento.`,
  bestChance: (chance, exact) => `${had(chance, exact)}, la mejor posible.`,
  nearBestChance: (chance, exact) => `${had(chance, exact)}, a menos de un punto de la mejor.`,
  likeliest: (square, chance, exact) => `La más probable era ${square}, con ${aPercent(chance, exact)}.`,
  rows: {
    aim: "Puntería",
    luck: "Suerte",
    luckiest: "Más suerte",
    worst: "El peor",
    wasted: "En balde",
    heldOut: "Aguante",
  },
  aim: (share) => `${percent(share)} de la mejor probabilidad posible`,
  noShots: "Sin disparos",
  luck: {
    even: (hits, expected) => `Normal: ${figures(hits, expected)}`,
    lucky: (hits, expected) => `Buena: ${figures(hits, expected)}`,
    unlucky: (hits, expected) => `Mala: ${figures(hits, expected)}`,
    informed: (hits, expected) => `${figures(hits, expected)}, conociendo tus costumbres`,
    maybeInformed: figures,
    outfoxed: (hits, expected) => `${figures(hits, expected)}, ante una flota bien escondida`,
  },
  luckiest: (square, chance, exact) => `${square}, acierto con ${aPercent(chance, exact)}`,
  worst: ({ square, chance, likeliest, likeliestChance, exact }) =>
    `${square} con ${aPercent(chance, exact)}, cuando ${likeliest} tenía ${aPercent(likeliestChance, exact)}`,
  noWorst: "Ningún fallo grave",
  noHits: "Sin aciertos",
  wasted: (shots) => (shots > 0 ? `${counted(shots, "disparo")} donde no cabía un barco` : "Ninguno"),
  heldOut(fleet) {
    const lasted = `${fleet.isSunk ? "Flota hundida en" : "Aún a flote tras"} ${counted(fleet.shots, "disparo")}`;
    if (fleet.average === undefined) return lasted;
    return `${lasted}; lo normal es aguantar ${number(fleet.average)}${fleet.facedBot ? "" : " contra el Almirante"}${fleet.isClassic ? "" : ", con reglas clásicas"}`;
  },
  judging: (share) => `Evaluando los disparos: ${wholePercent(Math.round(100 * share))}…`,
  tooFew: "Muy pocos disparos para comparar.",
  equalAim: "La puntería fue parecida.",
  betterAim: (person) => `${does(person, "apuntaste", "apuntó")} mejor.`,
  both: {
    even: "La suerte estuvo repartida.",
    lucky: "Ambos bandos tuvieron suerte.",
    unlucky: "Ambos bandos tuvieron mala suerte.",
    outfoxed: "Ambos bandos acertaron menos de lo esperado, pero ante flotas bien escondidas.",
  },
  one: {
    lucky: (person) => `${does(person, "tuviste", "tuvo")} suerte.`,
    unlucky: (person) => `${does(person, "tuviste", "tuvo")} mala suerte.`,
    informed: (person) => `${does(person, "conocías sus", "conocía tus")} costumbres.`,
    maybeInformed: (person) =>
      `${does(person, "superaste", "superó")} lo esperado, por suerte o por memoria.`,
    outfoxed: (person) =>
      `${does(person, "acertaste", "acertó")} menos de lo esperado, pero ante una flota bien escondida.`,
  },
};
