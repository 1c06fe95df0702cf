import { LENGTHS } from "../../../../engine";
import { shotText } from "../../../../platform/words/ru/boards";
import { percent, shipTitle, shotCount, sq } from "../../../../platform/words/ru/grammar";
import type * as english from "../en";

export const adviser: typeof english.adviser = {
  progress: (variant, shot) => `${variant} · выстрел\u00a0${shot}`,
  newGame: "Новая игра",
  variant: "Вариант",
  leave: "Выйти",
  call: "Назовите",
  thinking: "Адмирал думает.",
  noAdvice: "Адмирал не смог выбрать. Укажите любую клетку.",
  advised: (chance, exact) =>
    `Выбор Адмирала: шанс ${percent(chance, exact)}. Можно указать и другую клетку.`,
  advisedOver: (chance, exact, likeliest) =>
    `Выбор Адмирала: шанс ${percent(chance, exact)}. Он смотрит дальше простых шансов, а по ним лучше ${sq(likeliest)}.`,
  picked: (chance, exact, advice) =>
    `Ваш выбор: шанс ${percent(chance, exact)}. Адмирал назвал бы ${sq(advice)}.`,
  heard: (shot) => `${shotText(shot)}.`,
  question: "Что вам ответили?",
  whichEcho: (square) => `${sq(square)} — мимо. Сколько шагов до ближайшего корабля?`,
  answer: { miss: "Мимо", hit: "Ранил", sunk: "Убил" },
  whichShip: ({ kind, square }) => `Какой корабль ${kind === "sunk" ? "убит" : "ранен"} на ${sq(square)}?`,
  ship: (ship) => `${shipTitle(ship)} (${LENGTHS[ship]})`,
  asHit: (typed) => `ранил ${typed}`,
  notSaid: "Не сказали",
  over: "Флот потоплен",
  shots: shotCount,
  again: "Ещё раз",
  remembers: "Сыграйте с тем же соперником, и Адмирал вспомнит, как тот прятал флот.",
  undoable: "«Отменить» вернёт прошлую партию.",
  example: "мимо, ранил, убил или В5 ранил",
  commands: [
    ["мимо, ранил, убил крейсер", "Дать ответ для названной клетки"],
    ["мимо 3, мимо эхо 3", "В игре с эхом: промах и его эхо"],
    ["В5, В5 ранил", "Выбрать другую клетку, с ответом или без"],
    ["отменить", "Взять ответ назад"],
    ["поле, корабли", "Показать выстрелы или корабли на плаву"],
    ["ещё раз", "Потопив флот, сыграть с тем же соперником"],
    ["вариант быстрый, заново", "Выбрать вариант новой партии; начать её"],
    ["выход", "Выйти. Ответы сохранятся"],
  ],
  nothingCalled: "Клетка ещё не названа. Выберите её или дождитесь Адмирала.",
  nothingToUndo: "Ответов ещё не было: отменять нечего.",
  notNow: "Здесь вводят ответы: «мимо», «ранил» или «убил». «Заново» начнёт партию, «выход» закроет.",
  isOver: "Флот потоплен. Введите «ещё раз», «заново» или «отменить».",
};
