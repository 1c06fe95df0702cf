import { den, der, number } from "../../../../platform/words/de/grammar";
import type { LessonWords } from "../../result";

const lesson: LessonWords = {
  sureSquare: ({ sea, fired, better }) =>
    `In Meer ${sea} ging dein Schuss auf ${fired} daneben, obwohl ${better} ein sicherer Treffer war. Sichere Treffer kosten nichts, also nimm sie zuerst.`,
  markedWater: ({ sea, fired }) =>
    `In Meer ${sea} hast du auf ${fired} geschossen, das schon als Wasser markiert war. Das kostet immer Rumpf.`,
  surePlot: ({ sea, ship, points }) =>
    `${der(ship)} hatte in Meer ${sea} nur noch einen möglichen Platz, und du hast geschossen. Eine Ortung hätte ${number(points)} Punkte gebracht und den Faktor erhöht.`,
  longPlot: ({ sea, ship, chance }) =>
    `In Meer ${sea} hast du ${den(ship)} mit einer Chance von ${chance || "unter 1"} % geortet. Ein weiterer Schuss hätte dir vorher mehr verraten.`,
  betterSquare: ({ sea, fired, chance, better, best }) =>
    `In Meer ${sea} ging dein Schuss auf ${fired} bei ${chance} % Chance daneben, während ${better} ${best} % hatte.`,
  bestMove: ({ sea, points }) =>
    `Dein bester Zug gelang in Meer ${sea} und brachte ${number(points)} Punkte. Je weniger Treffer ein Schiff bei der Ortung hat, desto mehr bringt sie.`,
  noHit: () =>
    "Diesmal hast du nichts getroffen. Schieße nach einem Fehlschuss auf seine Raute: Irgendwo darauf liegt ein Schiff.",
};

export const run = {
  tooMany: (most: number): string =>
    `Du hast ${most} offene Patrouillen. Beende eine oder gib sie auf, bevor du eine neue beginnst.`,
  noSuchGrade: (grades: number): string => `Die Stufen reichen von 1 bis ${grades}.`,
  gradeLocked: (grade: number): string =>
    `Vollende eine Patrouille auf Stufe ${grade - 1}, um Stufe ${grade} freizuschalten.`,
  vesselLocked: "Dieses Schiff ist noch nicht frei. Der Hafen zeigt, womit du es freischaltest.",
  badDate: "Das ist kein Datum einer Patrouille. Schreibe es wie 2027-01-05.",
  farDate: "Bis zur Patrouille dieses Tages ist es noch über ein Jahr.",
  movedOn:
    "Diese Patrouille ging in einem anderen Tab weiter, daher wurde der Zug nicht gemacht. Jetzt bist du auf dem neuesten Stand.",
  otherTuning:
    "Dieser Link entstand unter anderen Patrouillenregeln. Deine Meere und Punkte können daher abweichen.",
  badLink: {
    oversized: "Dieser Patrouillenlink ist zu lang, um von uns zu sein.",
    newer: "Dieser Patrouillenlink stammt aus einer neueren Version.",
    damaged: "Dieser Patrouillenlink ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.",
    illegal: "Dieser Link beschreibt eine Patrouille, die sich nicht fahren lässt.",
  },
  share: {
    title: (grade: number): string => `Schiffe versenken: Patrouille, Stufe ${grade}`,
    daily: (day: string, counts: boolean): string =>
      `Schiffe versenken: Tagespatrouille ${day}${counts ? "" : " (Übung)"}`,
    won: (score: number): string => `Patrouille vollendet. Punkte: ${number(score)}.`,
    lost: (sea: number, score: number): string =>
      `Patrouille in Meer ${sea} beendet. Punkte: ${number(score)}.`,
  },
  lesson,
};
