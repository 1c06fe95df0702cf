import {
  allOf,
  allSquares,
  capital,
  counted,
  date,
  deckCount,
  letter,
  sq,
} from "../../../../platform/words/ru/grammar";
import type { Day } from "../../records";
import type { Grade, Line, LineState, Mark, Piece } from "../../rules";
import type * as english from "../en/puzzle";
import { streak } from "./entry";

const GRADES: Readonly<Record<Grade, string>> = { easy: "лёгкая", medium: "средняя", hard: "трудная" };
const MARKS: Readonly<Record<Mark, string>> = { unknown: "неизвестно", water: "вода", ship: "корабль" };
const PIECES: Readonly<Record<Piece | "water" | "ship", string>> = {
  water: "вода",
  ship: "часть корабля",
  single: "однопалубный корабль",
  left: "левый конец корабля",
  right: "правый конец корабля",
  top: "верхний конец корабля",
  bottom: "нижний конец корабля",
  middle: "середина корабля",
};
const STATES: Readonly<Record<LineState, string>> = {
  open: "",
  met: ", всё отмечено",
  finished: ", готово",
  over: ", отмечено лишнее",
  short: ", не хватает места",
};

const lineName = ({ kind, index }: Line): string =>
  kind === "row" ? `Строка ${index + 1}` : `Столбец ${letter(index)}`;
export const inLine = ({ kind, index }: Line): string =>
  kind === "row" ? `В строке ${index + 1}` : `В столбце ${letter(index)}`;
export const decksGenitive = counted("палубы", "палуб");
const fullDate = (day: Day): string => date(day, { dateStyle: "long" });
const hints = (count: number): string =>
  count === 0 ? "без советов" : counted("совет", "совета", "советов")(count);

export const puzzle: typeof english.puzzle = {
  grid: "Головоломка",
  example: "корабль В3",
  today: (day, grade) => `${capital(date(day, { weekday: "long" }))} · ${GRADES[grade]}`,
  past: (day, grade) => `${date(day, { dateStyle: "medium" })} · ${GRADES[grade]}`,
  time: "Время",
  streak,
  noStreak: "Вне серии",
  button: { redo: "Вернуть", follow: "Отметить", days: "Архив", rules: "Правила", today: "Сегодня" },
  cell: (square, mark) => `${sq(square)}, ${MARKS[mark]}`,
  givenAs: (given) => `Дано: ${PIECES[given]}`,
  count: (line, count, state) => `${lineName(line)}: ${deckCount(count)}${STATES[state]}`,
  uncounted: (line) => `${lineName(line)}: число не задано`,
  fill: "Залить остальное водой",
  changed: (squares, mark) => `${allSquares(squares)}: ${MARKS[mark]}.`,
  toFind: (lengths) =>
    lengths.length > 0
      ? `Осталось найти корабли длиной ${allOf(lengths.map(String))}.`
      : "Все корабли найдены.",
  heading: {
    goal: "Найдите флот",
    hint: "Совет",
    trouble: "Так не бывает",
    solved: "Решено",
    newDay: "Новый день",
  },
  goal: "Число — сколько палуб в ряду. Корабли не соприкасаются даже углами.",
  means: {
    mouse: "Один щелчок — вода, два — корабль.",
    touch: "Одно касание — вода, два — корабль.",
    pad: "(A) один раз — вода, два — корабль.",
    keys: "Enter один раз — вода, два — корабль.",
    typing: "Введите «корабль В3» или «вода строка 2».",
  },
  tip: {
    mouse: "Ведите мышью, чтобы отметить ряд. Щелчок по числу зальёт остаток водой.",
    touch: "Ведите пальцем, чтобы отметить ряд. Касание числа зальёт остаток водой.",
    pad: "(Y) ведёт к числу, а (A) заливает остаток ряда водой.",
    keys: "Перейдите клавишей Tab к числу, чтобы залить остаток ряда водой.",
    typing: "«Поле» покажет сетку текстом, «помощь» — все команды.",
  },
  contradiction: {
    touching: (squares) => `${allSquares(squares)} касаются углами, а так нельзя.`,
    "given-piece": (squares) => `Клетки вокруг ${allSquares(squares)} не подходят к заданной форме.`,
    "too-long": ({ length }) => `Корабля длиной ${length} во флоте нет.`,
    "too-many": ({ length }) => `Слишком много кораблей длиной ${length}.`,
  },
  over: (line, count) =>
    `${inLine(line)} ${count === 0 ? "не должно быть палуб" : `всего ${deckCount(count)}`}.`,
  short: (line, count) => `${inLine(line)} не осталось места для ${decksGenitive(count)}.`,
  newDay: "Вышла новая задача. Сначала дорешайте эту, и она ещё пойдёт в серию.",
  result: (time, used) => `${time}, ${hints(used)}.`,
  comeBack: (days) => `${streak(days)}! Новая задача выйдет в полночь.`,
  earlyResult: "Решённое заранее в серию не идёт.",
  pastResult: "Прошлые дни в серию не идут.",
  share: (day, side, grade, time, used, days) =>
    `Морской бой, задача за ${fullDate(day)} 🚢 ${side}×${side}, ${GRADES[grade]}, ${time}, ${hints(used)}${days > 1 ? ` 🔥 ${streak(days)}` : ""}`,
  howTo: {
    title: "Как решать",
    steps: [
      [
        "Считайте",
        "На поле спрятан указанный флот. Каждое число показывает, сколько палуб в его строке или столбце.",
      ],
      [
        "Разделяйте",
        "Корабли прямые и не соприкасаются даже углами. Клетка с жёлтым уголком дана заранее, вместе с формой.",
      ],
      [
        "Рассуждайте",
        "Начните с нулей и с воды вокруг заданных частей. Гадать не придётся: «Совет» объяснит следующий шаг.",
      ],
    ],
    controlsTitle: "Отметки",
    controls:
      "Нажатие меняет клетку: вода, корабль, пусто. Ведите от палубы, чтобы отмечать корабль, или от другой клетки, чтобы отмечать воду; правая кнопка сразу ставит палубу. Число заливает остаток ряда водой. Стрелки двигают курсор, Enter отмечает, Delete стирает, Ctrl+Z и Ctrl+Y отменяют и возвращают ход.",
    restart: "Начать заново",
  },
  commands: [
    ["корабль В3 В4, вода А1 до А4", "Отметить клетки; просто В3 — как щелчок"],
    ["вода строка 2, корабль столбец Б", "Отметить остаток ряда"],
    ["стереть В3, очистить", "Снять отметку или начать заново"],
    ["отменить, вернуть", "Отменить ход или повторить его"],
    ["совет", "Узнать следующий шаг; второй совет отметит его"],
    ["поле, корабли", "Показать сетку текстом или ненайденные корабли"],
    ["задача 2026-12-01, выход", "Открыть прошлый день или выйти"],
  ],
  key: "# корабль, ~ вода, . неизвестно",
  calendar: {
    month: (day) => capital(date(day, { month: "long", year: "numeric" })),
    weekday: (day) => date(day, { weekday: "short" }),
    earlier: "Предыдущий месяц",
    later: "Следующий месяц",
    day: {
      fresh: fullDate,
      begun: (day) => `${fullDate(day)}, начата`,
      solved: (day) => `${fullDate(day)}, решена`,
    },
    note: (solved) => `Решено: ${solved}. В серию идёт только задача, решённая в свой день.`,
  },
  given: (square) => `Клетка ${sq(square)} дана заранее, менять её нельзя.`,
  notADate: "Дата пишется так: 2026-12-01. Вот сегодняшняя задача.",
  nothingToRedo: "Возвращать нечего.",
  puzzleSolved: "Эта задача решена. В архиве есть ещё.",
  notNow: "Это головоломка. Введите «корабль В3», «вода В3», «совет» или «выход».",
  markMissing: "Укажите, что в этих клетках: «корабль В3 В4» или «вода В3 В4».",
  notARun: "Концы отрезка должны быть в одной строке или столбце: «вода А1 до А4».",
};
