import { allOf, aPercent, does, from, percent, wholePercent } from "../../../platform/words/es/grammar";
import type { Person } from "../../../platform/words/person";
import type { Lesson } from "../../debrief/lessons";
import type { lessons as english } from "../en/lessons";
import { HABITS } from "./advice";

function had({ verdict: { square, chance, exact } }: Lesson): string {
  if (chance === 1) return `${square} era un acierto ${exact ? "" : "casi "}seguro`;
  return `${square} tenía ${aPercent(chance, exact)} de probabilidad`;
}

const better = ({ verdict, isBesideHit }: Lesson, { isYou }: Person): string =>
  `${isBesideHit ? `junto ${isYou ? "a tu" : "al"} acierto, ` : ""}${verdict.likeliest} tenía ${aPercent(verdict.likeliestChance, verdict.exact)}`;
const compared = (lesson: Lesson, person: Person): string => `${had(lesson)}; ${better(lesson, person)}.`;

export const lessons: typeof english = {
  title: "Los momentos decisivos",
  none: "Ningún disparo destacó en esta partida.",
  label: {
    worst: ({ name, isYou }) => (isYou ? "tu peor fallo" : `el peor ${from(name)}`),
    mistake: () => "un fallo caro",
    good: ({ name, isYou }) => (isYou ? "tu mejor elección" : `la mejor elección ${from(name)}`),
    lucky: () => "un golpe de suerte",
    habit: () => "así te encontró",
  },
  heading: (shot, label) => `Disparo ${shot} · ${label}`,
  numbering: "Cada bando numera sus propios tiros.",
  tab: (shot) => `Tiro ${shot}`,
  titles: {
    wasted: (_, person) => `${does(person, "disparaste", "disparó")} donde no cabía nada`,
    offDiamonds: (_, person) => `${does(person, "disparaste", "disparó")} fuera de los rombos`,
    leftWounded: (_, person) => `${does(person, "dejaste", "dejó")} un barco sin rematar`,
    wrongSide: (_, person) => `${does(person, "probaste", "probó")} el lado menos probable`,
    unlikely: (_, person) => `${does(person, "pasaste", "pasó")} por alto aguas mejores`,
    found: (_, person) => `${does(person, "buscaste", "buscó")} donde había que buscar`,
    followed: (_, person) => `${does(person, "aprovechaste", "aprovechó")} un acierto`,
    lucky: (_, person) => `${does(person, "acertaste", "acertó")} contra pronóstico`,
  },
  sentences: {
    wasted: (lesson, person) =>
      `En ${lesson.verdict.square} no podía haber un barco; ${better(lesson, person)}.`,
    offDiamonds: (lesson, person) => `${had(lesson)}; en un rombo, ${better(lesson, person)}.`,
    leftWounded: compared,
    wrongSide: compared,
    unlikely: compared,
    found: (lesson) => `Sin rastro que seguir, ${had(lesson)}, de lo mejor del tablero. Tocado.`,
    followed: (lesson) => `${had(lesson)}, de lo mejor del tablero. Tocado.`,
    lucky: (lesson) => `${had(lesson)}, y aun así dio en el blanco.`,
  },
  habitTitle: (habits) => `Sueles ${allOf(habits.slice(0, 2).map((habit) => HABITS[habit]))}`,
  habitSentence: (lesson, games) =>
    `El Almirante recordaba ${games} de tus partidas. Según lo aprendido, ${had(lesson)}.`,
  chance: wholePercent,
  aims: (first, firstAim, second, secondAim) =>
    `Puntería: ${first} (${percent(firstAim)}) · ${second} (${percent(secondAim)})`,
  progress: "Disparos evaluados",
  tryFromHere: "Probar desde aquí",
  showShot: "Ver el disparo",
  everyShot: "Tiro a tiro",
  moments: "Momentos",
  practice: "Práctica, sin puntos",
  offer: (shot) => `Escribe «probar disparo ${shot}» para seguir desde ahí, sin puntuar.`,
  cannotTry:
    "Hace falta un disparo de una partida terminada en este dispositivo, como en «probar disparo 14».",
};
