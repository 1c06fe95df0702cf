import { LENGTHS } from "../../../engine";
import type { Pace } from "../../settings/settings";
import type * as english from "../en/labels";
import { agreeing, counted, deckCount, shipTitle } from "./grammar";

const PACE: Readonly<Record<Pace, string>> = { normal: "Обычный", fast: "Быстрый", instant: "Сразу" };

export const labels: typeof english.labels = {
  bot: { cadet: "Курсант", lieutenant: "Лейтенант", captain: "Капитан", admiral: "Адмирал" },
  pace: PACE,
  button: {
    back: "Назад",
    cancel: "Отмена",
    clear: "Сброс",
    close: "Закрыть",
    continue: "Продолжить",
    copied: "Скопировано",
    copy: "Копировать",
    copyByHand: "Скопируйте вручную",
    debrief: "Разбор",
    done: "Готово",
    fire: "Огонь",
    fireAt: (aim) => `Огонь ${aim}`,
    hint: "Совет",
    hintCost: "Покажет шансы. Партия не пойдёт в рекорды.",
    mute: "Без звука",
    ok: "ОК",
    pause: "Пауза",
    peek: (name) => `Флот: ${name}`,
    play: "Пуск",
    random: "Случайно",
    ready: "В бой",
    rematch: "Реванш",
    resume: "Продолжить",
    speed: (pace) => `Темп: ${PACE[pace].toLowerCase()}`,
    step: "Шаг",
    title: "В меню",
    undo: "Отменить",
    turn: "Поворот",
    unmute: "Со звуком",
    fewer: (what) => `${what}: убавить`,
    more: (what) => `${what}: добавить`,
    menu: "Меню",
  },
  canvas: {
    ship: (ship) => shipTitle(ship).toUpperCase(),
    docked: (ship) => `${shipTitle(ship)} · ${deckCount(LENGTHS[ship])}`.toUpperCase(),
    sunk: (ship) => `${shipTitle(ship)} ${agreeing(ship, "убит", "убита")}`.toUpperCase(),
    firstEcho: (steps, hasHit) =>
      `До ${hasHit ? "ближайшей целой палубы" : "ближайшего корабля"} ${counted("шаг", "шага", "шагов")(steps)}: ${hasHit ? "она на этом ромбе" : "он на одной из отмеченных клеток ромба"}.`,
    lastShot: "ПОСЛЕДНИЙ ХОД",
    failure: "Не удаётся нарисовать поля. Обновите страницу и продолжите партию.",
    reload: "Обновить",
  },
  onlyLocal:
    "Этот адрес работает только на этом компьютере. Запустите игру командой «battleship --host 0.0.0.0» или попросите друга вставить ссылку в свою копию игры.",
  share: "Поделиться",
  armsClash: "С арсеналом стреляют только «до промаха».",
};
