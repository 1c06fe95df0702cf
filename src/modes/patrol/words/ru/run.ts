import { number, SHIP, sq } from "../../../../platform/words/ru/grammar";
import type { LessonWords } from "../../result";

const lesson: LessonWords = {
  sureSquare: ({ sea, fired, better }) =>
    `В море ${sea} вы промахнулись по ${sq(fired)}, хотя на ${sq(better)} было верное попадание. Верные попадания бесплатны, так что начинайте с них.`,
  markedWater: ({ sea, fired }) =>
    `В море ${sea} вы стреляли по ${sq(fired)}, где уже была отмечена вода. Это всегда стоит прочности.`,
  surePlot: ({ sea, ship, points }) =>
    `В море ${sea} оставалось только одно место, где может стоять ${SHIP[ship].nominative}, а вы стреляли. Засечка подняла бы множитель, а счёт — на ${number(points)}.`,
  longPlot: ({ sea, ship, chance }) =>
    `В море ${sea} шанс вашей засечки (${SHIP[ship].nominative}) был ${chance || "меньше 1"} %. Ещё один выстрел перед ней сказал бы больше.`,
  betterSquare: ({ sea, fired, chance, better, best }) =>
    `В море ${sea} вы промахнулись по ${sq(fired)} с шансом ${chance} %, а у ${sq(better)} было ${best} %.`,
  bestMove: ({ sea, points }) =>
    `Ваш лучший ход был в море ${sea}: он поднял счёт на ${number(points)}. Чем меньше попаданий в корабль до засечки, тем больше она приносит.`,
  noHit: () =>
    "На этот раз попаданий не было. После промаха стреляйте по его ромбу: где-то на нём стоит корабль.",
};

export const run = {
  tooMany: (most: number): string =>
    `Незавершённых патрулей уже ${most}. Закончите один из них или сдайтесь, прежде чем начинать новый.`,
  noSuchGrade: (grades: number): string => `Есть уровни от 1 до ${grades}.`,
  gradeLocked: (grade: number): string =>
    `Завершите патруль на уровне ${grade - 1}, чтобы открыть уровень ${grade}.`,
  vesselLocked: "Этот корабль ещё не открыт. В порту сказано, какой подвиг его открывает.",
  badDate: "Это не дата патруля. Запишите её так: 2027-01-05.",
  farDate: "До патруля этого дня больше года.",
  movedOn: "Этот патруль продолжили в другой вкладке, поэтому ход не сделан. Теперь здесь всё как там.",
  otherTuning: "Эта ссылка создана при других правилах патруля, поэтому ваши моря и очки могут отличаться.",
  badLink: {
    oversized: "Эта ссылка на патруль слишком длинная.",
    newer: "Эта ссылка на патруль из более новой версии.",
    damaged: "Эта ссылка на патруль повреждена или обрезана. Попросите прислать её ещё раз.",
    illegal: "В этой ссылке описан патруль, который невозможно пройти.",
  },
  share: {
    title: (grade: number): string => `Морской бой: патруль, уровень ${grade}`,
    daily: (day: string, counts: boolean): string =>
      `Морской бой: патруль дня ${day}${counts ? "" : " (тренировка)"}`,
    won: (score: number): string => `Патруль завершён. Счёт: ${number(score)}.`,
    lost: (sea: number, score: number): string => `Патруль окончен в море ${sea}. Счёт: ${number(score)}.`,
  },
  lesson,
};
