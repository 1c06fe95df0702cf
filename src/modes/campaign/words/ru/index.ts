import type * as english from "../en";
import { campaign } from "./missions";

export const words: typeof english.words = {
  chart: {
    missions: "Миссии",
    mission: (mission) => `Миссия ${mission}`,
    starWon: "Звезда получена: ",
    starNotWon: "Звезда не получена: ",
    locked: "закрыта",
    briefing: "Приказ",
    forces: (rank, { columns, rows }) => `${rank} · ${columns}×${rows}`,
    objectives: "Цель и звёзды",
    setSail: "В поход",
    resume: "Продолжить",
    startAgain: "Заново",
    underWay: (round) => `Идёт бой, раунд ${round}`,
    winFirst: (mission) => `Сначала миссия ${mission}`,
    accomplished: "Миссия выполнена",
    failed: "Миссия провалена",
    shortfall: { rounds: (count) => `раундов: ${count}`, misses: (count) => `промахов: ${count}` },
    next: "Дальше",
    retry: "Ещё раз",
    chart: "Карта",
    backToChart: "Назад к карте",
  },
  coach: {
    take: "Возьмите корабль отсюда",
    put: "Поставьте его на своё поле",
    ready: "Флот спрятан. Нажмите «В бой»",
    fire: "Враг здесь. Бейте по любой клетке",
    follow: "Ранил! Добейте: клетки подсвечены",
    listen: "Стреляйте: промах даст эхо",
    diamond: "Ромб касается корабля. Бейте по нему",
    crossing: "Ромбы пересеклись: клетки подсвечены",
  },
  finale: {
    lastBattle: "Последний бой",
    challenge: "«Я следил за каждым вашим боем. Попробуйте меня найти».",
    patrolCall: "В дальних морях ещё рыщут рейдеры, и ваш флагман готов к походу.",
    patrol: "Выйти в патруль",
    open: "Финал",
    title: "Война окончена",
    story:
      "На рассвете Адмирал спускает последний флаг, и ваш флот берёт курс домой. Во всех гаванях для вас зажгли огни.",
    tally: (won, most) =>
      won === most
        ? `Все звёзды ваши: ${won} из ${most}. Морю больше нечему вас учить.`
        : `Ваши звёзды: ${won} из ${most}. Остальные ещё ждут в море.`,
  },
  campaign,
};
