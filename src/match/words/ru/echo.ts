import { agreeing, counted, SHIP, sq } from "../../../platform/words/ru/grammar";
import type * as english from "../en/echo";

/** Both are in the prepositional case. */
const steps = counted("шаге", "шагах");
const diamonds = counted("ромбе", "ромбах");

export const echo: typeof english.echo = {
  line: (distance) => `Эхо ${distance}.`,
  meaning: (square, distance, hasHit) =>
    `Эхо ${distance}: ${hasHit ? "ближайшая целая палуба" : "ближайший корабль"} в ${steps(distance)} от ${sq(square)}.`,
  legend: "В тёмной воде пусто. Каждый ромб касается корабля.",
  typedLegend: "Ближе кораблей нет. Шаги идут по горизонтали и вертикали, но не по диагонали.",
  firstSpent: "Тусклое эхо отработано: его цель поражена.",
  aim: "Стреляйте по ромбу, лучше всего — где пересекаются два.",
  heard: ({ name }, ship, square, distance) =>
    `${name} слышит: ${agreeing(ship, "ваш", "ваша")} ${SHIP[ship].nominative} в ${steps(distance)} от ${sq(square)}.`,
  cleared: (square) => `На ${sq(square)} заведомо пусто. Повторите выстрел, чтобы всё же выстрелить.`,
  howTo:
    "Промах показывает число — эхо: сколько шагов по горизонтали и вертикали до ближайшей целой палубы. Вода ближе темнеет: там пусто. Ромб на этом расстоянии касается корабля и исчезает, когда вы попадёте в корабль на нём. Красная вспышка — ранил, крест — убил.",
  cell: {
    clear: (square) => `${sq(square)}, пусто`,
    echo: (distance) => `эхо ${distance}`,
    spent: "отработано",
    diamonds: (count) => `на ${diamonds(count)}`,
  },
  key: ["3 эхо: шаги до ближайшего корабля", "+ на ромбе", "* на нескольких"],
  spent: "Отработанное эхо (o):",
  entry: (square, distance) => `${sq(square)}=${distance}`,
};
