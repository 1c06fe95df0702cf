import { hitCount, number, percent, shotCount, sq, tenths } from "../../../platform/words/ru/grammar";
import type * as english from "../en/debrief";

const figures = (hits: number, expected: number): string =>
  `${hitCount(hits)}, ожидалось ${tenths(expected)}`;

export const debrief: typeof english.debrief = {
  randomHiding: "Шансы посчитаны для случайной расстановки.",
  byMemory: "Ваши шансы посчитаны для случайной расстановки, шансы Адмирала — по тому, что он о вас знал.",
  noMemory: "Шансы посчитаны для случайной расстановки. Памяти Адмирала в записи нет.",
  beforeFirst: "До первого выстрела.",
  noChance: "Корабля там быть не могло.",
  chance: (chance, exact) => `Шанс был ${percent(chance, exact)}.`,
  chanceAtLaunch: (chance, exact) => `Шанс при пуске был ${percent(chance, exact)}.`,
  bestChance: (chance, exact) => `Шанс был ${percent(chance, exact)} — лучший на поле.`,
  nearBestChance: (chance, exact) => `Шанс был ${percent(chance, exact)} — почти лучший.`,
  likeliest: (square, chance, exact) => `Лучшей была клетка ${sq(square)}: ${percent(chance, exact)}.`,
  rows: {
    aim: "Расчёт",
    luck: "Удача",
    luckiest: "Самый везучий",
    worst: "Худший ход",
    wasted: "Впустую",
    heldOut: "Стойкость",
  },
  aim: (share) => `${percent(share)} от лучших шансов`,
  noShots: "Выстрелов нет",
  luck: {
    even: (hits, expected) => `Как обычно: ${figures(hits, expected)}`,
    lucky: (hits, expected) => `Везло: ${figures(hits, expected)}`,
    unlucky: (hits, expected) => `Не везло: ${figures(hits, expected)}`,
    informed: (hits, expected) => `${figures(hits, expected)}; помогла ваша привычка`,
    maybeInformed: figures,
    outfoxed: (hits, expected) => `${figures(hits, expected)}; флот был хорошо спрятан`,
  },
  luckiest: (square, chance, exact) => `${sq(square)}: попадание при шансе ${percent(chance, exact)}`,
  worst: ({ square, chance, likeliest, likeliestChance, exact }) =>
    `${sq(square)}: ${percent(chance, exact)}, а у ${sq(likeliest)} было ${percent(likeliestChance, exact)}`,
  noWorst: "Грубых ошибок нет",
  noHits: "Попаданий нет",
  wasted: (shots) => (shots > 0 ? `${shotCount(shots)} по заведомо пустым клеткам` : "Ни одного"),
  heldOut: (fleet) => {
    const lasted = `Флот ${fleet.isSunk ? "потоплен за" : "выдержал"} ${shotCount(fleet.shots)}`;
    if (fleet.average === undefined) return lasted;
    return `${lasted}; средний выдерживает ${number(fleet.average)}${fleet.facedBot ? "" : " против Адмирала"}${fleet.isClassic ? "" : " по классическим правилам"}`;
  },
  judging: (share) => `Оцениваем выстрелы: ${Math.round(100 * share)}%…`,
  tooFew: "Для сравнения мало выстрелов.",
  equalAim: "Целились примерно одинаково.",
  betterAim: ({ name, isYou }) => (isYou ? "Вы целились лучше." : `${name} целится лучше.`),
  both: {
    even: "Удачи было поровну.",
    lucky: "Везло обеим сторонам.",
    unlucky: "Не везло обеим сторонам.",
    outfoxed: "Обе стороны попадали реже ожидаемого, но флоты были хорошо спрятаны.",
  },
  one: {
    lucky: ({ name, isYou }) => (isYou ? "Вам везло." : `${name} сегодня в ладах с удачей.`),
    unlucky: ({ name, isYou }) => (isYou ? "Вам не везло." : `${name} сегодня не в ладах с удачей.`),
    informed: ({ name }) => `${name} знал вашу привычку.`,
    maybeInformed: ({ name }) => `${name} превзошёл ожидания: помогла удача или память.`,
    outfoxed: ({ name }) => `${name}: попаданий меньше ожидаемого, но флот был хорошо спрятан.`,
  },
};
