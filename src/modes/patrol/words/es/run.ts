import { number, SHIP } from "../../../../platform/words/es/grammar";
import type { LessonWords } from "../../result";

const lesson: LessonWords = {
  sureSquare: ({ sea, fired, better }) =>
    `En el mar ${sea} fallaste en ${fired} cuando ${better} era un impacto seguro. Los impactos seguros son gratis: ve primero a por ellos.`,
  markedWater: ({ sea, fired }) =>
    `En el mar ${sea} disparaste a ${fired}, que ya estaba marcada como agua. Eso siempre cuesta casco.`,
  surePlot: ({ sea, ship, points }) =>
    `En el mar ${sea} a un barco (${SHIP[ship]}) solo le quedaba un sitio, y le disparaste. Un trazado habría dado ${number(points)} puntos y subido el multiplicador.`,
  longPlot: ({ sea, ship, chance }) =>
    `En el mar ${sea} tu trazado (${SHIP[ship]}) tenía ${chance ? `un ${chance}` : "menos de un 1"} % de probabilidad. Otro disparo antes te habría dicho más.`,
  betterSquare: ({ sea, fired, chance, better, best }) =>
    `En el mar ${sea} fallaste en ${fired}, con un ${chance} % de probabilidad, cuando ${better} tenía un ${best} %.`,
  bestMove: ({ sea, points }) =>
    `Tu mejor jugada llegó en el mar ${sea} y dio ${number(points)} puntos. Cuantos menos impactos tenga un barco al trazarlo, más paga.`,
  noHit: () =>
    "Esta vez no has tocado nada. Tras un fallo, dispara a su rombo: en algún punto de él hay un barco.",
};

export const run = {
  tooMany: (most: number): string =>
    `Tienes ${most} patrullas sin terminar. Termina o abandona una antes de empezar otra.`,
  noSuchGrade: (grades: number): string => `Los grados van del 1 al ${grades}.`,
  gradeLocked: (grade: number): string =>
    `Completa una patrulla de grado ${grade - 1} para abrir el grado ${grade}.`,
  vesselLocked: "Ese barco aún no está disponible. El puerto muestra la hazaña que lo abre.",
  badDate: "Esa no es la fecha de una patrulla. Escríbela como 2027-01-05.",
  farDate: "Falta más de un año para la patrulla de ese día.",
  movedOn: "Esta patrulla ha avanzado en otra pestaña, así que no se hizo esa jugada. Ya estás al día.",
  otherTuning:
    "Este enlace se creó con otras reglas de patrulla, así que tus mares y tus puntos pueden ser distintos.",
  badLink: {
    oversized: "Este enlace de patrulla es demasiado largo para ser nuestro.",
    newer: "Este enlace de patrulla es de una versión más reciente.",
    damaged: "Este enlace de patrulla está dañado o incompleto. Pídelo otra vez.",
    illegal: "Este enlace describe una patrulla que no se puede navegar.",
  },
  share: {
    title: (grade: number): string => `Batalla naval: patrulla de grado ${grade}`,
    daily: (day: string, counts: boolean): string =>
      `Batalla naval: patrulla diaria ${day}${counts ? "" : " (práctica)"}`,
    won: (score: number): string => `Patrulla completada. Puntos: ${number(score)}.`,
    lost: (sea: number, score: number): string =>
      `Patrulla terminada en el mar ${sea}. Puntos: ${number(score)}.`,
  },
  lesson,
};
