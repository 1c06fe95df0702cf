import type { Habit } from "../../../engine";
import { exampleSalvo } from "../../../platform/words/lists";
import {
  allOf,
  gamesAccusative,
  oneOf,
  percent,
  SHIP,
  shipCount,
  shipTitle,
  sq,
  squaresAccusative,
} from "../../../platform/words/ru/grammar";
import type * as english from "../en/advice";

const ADJUST = {
  mouse: "Щелчок поворачивает корабль, перетаскивание двигает.",
  touch: "Касание поворачивает корабль, перетаскивание двигает.",
  pad: "(A) берёт следующий корабль или тот, что под курсором.",
  keys: "Enter берёт следующий корабль или тот, что под курсором.",
  typing: "Чтобы передвинуть корабль, поставьте его заново.",
};

/** Each follows «вы». */
export const HABITS: Readonly<Record<Habit, string>> = {
  edges: "жмётесь к краям",
  middle: "избегаете краёв",
  left: "прячетесь слева",
  right: "прячетесь справа",
  top: "прячетесь вверху",
  bottom: "прячетесь внизу",
  across: "ставите корабли горизонтально",
  down: "ставите корабли вертикально",
  corner: "прячете самый малый корабль в углу",
  haunts: "возвращаетесь в те же воды",
  repeat: "повторяете расстановку",
  byShip: "отводите кораблям любимые места",
  apart: "держите корабли порознь",
  together: "ставите корабли кучно",
};

const remembers = (games: number): string => `Адмирал помнит ${gamesAccusative(games)}`;

export const advice: typeof english.advice = {
  start: {
    mouse: "Перетащите корабли на поле или нажмите «Случайно».",
    touch: "Перетащите корабли на поле или нажмите «Случайно».",
    pad: "(A) берёт корабль и ставит его. (Y) ведёт к кнопкам.",
    keys: "Стрелки двигают курсор. Enter берёт корабль и ставит его.",
  },
  typeStart: ({ fleet }) =>
    `Введите «поставить ${SHIP[fleet[0] ?? "cruiser"].accusative} А1 вправо» и т. д. или «случайно».`,
  adjust: ADJUST,
  begin: {
    mouse: `Нажмите «В бой». ${ADJUST.mouse}`,
    touch: `Нажмите «В бой». ${ADJUST.touch}`,
    pad: "(X) — в бой. (A) берёт корабль под курсором, LB или RB поворачивает.",
    keys: "Tab ведёт к кнопке «В бой». Enter берёт корабль под курсором.",
    typing: `Введите «в бой». ${ADJUST.typing}`,
  },
  carry: {
    mouse: (ship) => `${shipTitle(ship)}: поставьте на поле. Поворот — R или правая кнопка.`,
    touch: (ship) => `${shipTitle(ship)}: поставьте на поле.`,
    pad: (ship) => `${shipTitle(ship)}: (A) ставит, LB или RB поворачивает, (B) возвращает.`,
    keys: (ship) => `${shipTitle(ship)}: стрелки двигают, Enter ставит. Повернуть — R или кнопка «Поворот».`,
    typing: (ship) => `${shipTitle(ship)}: Escape вернёт на место.`,
  },
  aim: {
    mouse: "Щёлкните по клетке или введите «огонь В5».",
    touch: "Коснитесь клетки, затем ещё раз или нажмите «Огонь».",
    pad: "Стик наводит, (A) стреляет. (Y) ведёт к кнопкам.",
    keys: "Стрелки наводят, Enter стреляет.",
    typing: "«Огонь В5» — выстрел, «показать поле» — оба поля.",
  },
  toGo: (ships) => `Осталось: ${ships}.`,
  salvoHits: ({ name }, hits, shots) => `${name}: в цель ${hits} из ${shots}.`,
  mark: (shots) => `Отметьте ${squaresAccusative(shots)} и нажмите «Огонь».`,
  marked: (marked, shots) => `Отмечено ${marked} из ${shots}. Повторный выбор снимает отметку.`,
  typeSalvo: (shots) => `Назовите весь залп: «огонь ${exampleSalvo(shots).map(sq).join(" ")}».`,
  waiting: (squares) => `${squares.map(sq).join(" ")}: огонь, как только придёт ваш ход.`,
  peeking: ({ name }) => `Смотрит только ${name}.`,
  typePeek: "Введите «взглянуть», чтобы увидеть свой флот.",
  holdPeek: "Удерживайте «Флот», чтобы увидеть свои корабли.",
  colours: "Белое — мимо, красное — ранил.",
  goal: (ships) =>
    `Для победы потопите ${["единственный корабль", "оба корабля"][ships - 1] ?? `все ${shipCount(ships)}`}.`,
  markedWater: "Корабли не соприкасаются, поэтому вокруг потопленного отмечена вода.",
  sunkStillFire: "Потопленные в этом раунде ещё стреляют.",
  salvoReady: "Залп готов: нажмите «Огонь».",
  lastShot: ({ name, isYou }) =>
    `Раунд ${isYou ? "завершаете вы" : `завершает ${name}`}. Если погибнут оба флота, будет ничья.`,
  extraShot: ({ name, isYou }) =>
    `${name} ${isYou ? "попадаете" : "попадает"}, а попадание здесь даёт ещё выстрел.`,
  fireAgain: "Попадание: стреляйте ещё.",
  firstHit: "Ранил! Остальные палубы ищите в соседних клетках.",
  watching: "Бот видит только свои выстрелы. Свечение — его шансы.",
  fleetHidden: "Ваш флот запечатан. Первый ход решит жребий.",
  handOver: "Корабли скрыты, пока вы не продолжите.",
  counting: "Считаем шансы…",
  hint: (best, exact) =>
    `Совет: попробуйте ${oneOf(best.map(({ square, chance }) => `${sq(square)} (${percent(chance, exact)})`))}.`,
  noHighScore: "Партия не идёт в рекорды.",
  noMemory: "Адмирал ничего о вас не помнит. Он учится только на партиях, доигранных с ним до конца.",
  noHabits: (games) => `${remembers(games)}, но привычек пока не заметил.`,
  habits: (games, habits) => `${remembers(games)}: обычно вы ${allOf(habits.map((habit) => HABITS[habit]))}.`,
};
