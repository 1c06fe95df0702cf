import { shipCount, shipTitle, sq } from "../../../platform/words/ru/grammar";
import type * as english from "../en/newGame";

export const newGame: typeof english.newGame = {
  title: "Новая игра",
  open: (choices) => `Новая игра: ${choices}`,
  withVariant: (opponents, variant) => `${opponents}, ${variant}`,
  board: "Поле и флот",
  size: (columns, rows, ships) => `${columns}×${rows} · ${shipCount(ships)}`,
  about: {
    classic: "Пять кораблей в открытом море, как в настольной игре.",
    quick: "Малое море: партия на две минуты.",
    islands: "Классический флот и берега для укрытия.",
    "sea-battle": "Тот самый, из тетради в клетку, с четырьмя катерами.",
    german: "Schiffe versenken: десять длинных кораблей в тесном море.",
    custom: "Выберите размер и корабли, нарисуйте сушу.",
  },
  brings: (rules) => `Правила: ${rules.join(", ")}.`,
  design: "Создать свой",
  opponent: "Противник",
  start: "Начать",
  editor: {
    title: "Свой вариант",
    loading: "Загружаем редактор…",
    notLoaded: "Редактор не загрузился. Проверьте связь и обновите страницу.",
    columns: "Столбцы",
    rows: "Строки",
    ship: shipTitle,
    land: "Суша",
    square: (square, isLand) => `${sq(square)}, ${isLand ? "суша" : "вода"}`,
    howToPaint: "Нажимайте или ведите, чтобы рисовать сушу; повторно — чтобы стереть.",
    keys: "Стрелки двигают курсор, пробел рисует или стирает, Shift со стрелкой продолжает линию.",
    clearLand: "Убрать сушу",
    revert: "Сбросить",
    fits: (ships, taken, water) =>
      `Можно играть: ${shipCount(ships)}, занято клеток воды: ${taken} из ${water}.`,
    link: "Ссылка на этот вариант",
    copyLink: "Копировать",
    use: "Выбрать",
  },
};
