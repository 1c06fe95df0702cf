import { counted, number, shotCount } from "../../../platform/words/ru/grammar";
import { STORAGE } from "../../../platform/words/ru/notices";
import type * as english from "../en/ending";

const draws = counted("ничья", "ничьи", "ничьих");

export const ending: typeof english.ending = {
  outcome: { victory: "Победа", defeat: "Поражение", draw: "Ничья" },
  fewest: "Так быстро вы ещё не побеждали.",
  seeBoards: "Поля",
  seeResult: "Итог",
  sameFleet: "Тот же флот",
  score: {
    title: "Очки",
    hits: "Попадания и серии",
    speed: "Экономия снарядов",
    survivors: "Корабли на плаву",
    rank: (rank, bot) => `× ${number(rank)} ${bot}`,
    initials: "Инициалы",
    highScore: (place) => `Рекорд, ${place}-е место! Инициалы:`,
    byPad: "Вверх и вниз — буква, (A) — дальше.",
    signed: (place, initials) => `Записано: ${initials}, ${place}-е место.`,
    placed: (place, initials) => `${initials}: ${place}-е место.`,
    toBeat: (score) => `Для рекорда нужно больше ${number(score)}.`,
    unranked: {
      practice: "Это тренировка: без очков, медалей и счёта в серии.",
      noBot: "Очки дают только за игру с ботом.",
      rules: "Без рекорда: своё поле, флот или набор правил.",
      seeded: "Без рекорда: жребий задан заранее.",
      hinted: "Без рекорда: вы брали совет.",
      defeat: "Поражение в рекорды не идёт.",
    },
    unsaved: (cause) => `Не сохранено: хранилище ${STORAGE[cause]}.`,
  },
  tally: { title: "Бой", shots: "Выстрелы", hits: "Попадания", afloat: "На плаву" },
  medals: {
    title: "Медали",
    count: (won, all) => `Медали: ${won} из ${all}`,
    isNew: "Новая",
    more: (count) => `Ещё ${count} — в «Рекордах»`,
    toTry: "Ещё впереди",
    notWon: "Пока не получена",
    noneHere: "В такой партии новых медалей не получить.",
    allWon: "Все медали ваши.",
  },
  series: {
    title: "Серия",
    draws,
    line: (names, { wins, draws: drawn }) =>
      `Серия: ${names[0]} — ${wins[0]}, ${names[1]} — ${wins[1]}${drawn > 0 ? `, ${draws(drawn)}` : ""}.`,
  },
  share: {
    heading: (game) => `Морской бой · ${game}`,
    me: "Я",
    victory: (enemy, count) => `Победа за ${shotCount(count)}. Противник — ${enemy}`,
    defeat: (enemy, count) => `Поражение, ${shotCount(count)}. Противник — ${enemy}`,
    draw: (enemy, count) => `Ничья, ${shotCount(count)}. Противник — ${enemy}`,
  },
};
