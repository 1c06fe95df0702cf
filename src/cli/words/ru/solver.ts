import {
  charactersGenitive,
  counted,
  deckCount,
  squareCount,
  squaresAccusative,
} from "../../../platform/words/ru/grammar";
import type * as english from "../en/solver";

const solutions = counted("решение", "решения", "решений");

export const solver: typeof english.solver = {
  help: {
    solve: "решить головоломку и сосчитать решения",
    file: "головоломка текстом или - для стандартного ввода",
    json: "вывести число решений и одно из них в JSON",
    format: `
Головоломка — это флот (по умолчанию 4,3,3,2,2,2,1,1,1,1), строки с их числами и числа столбцов:

  fleet 3,1      .  неизвестно    ~  вода    o  однопалубный корабль
  <... 3         < > ^ v          левый, правый, верхний или нижний конец
  .... 0         +                середина корабля
  .... 1
  1 1 1 1`,
    puzzle: "вывести задачу дня",
    date: "день, например 2027-01-05 (по умолчанию сегодня)",
  },
  badDate: "Укажите день как год-месяц-число, например 2027-01-05.",
  noFile: (file) => `Файла ${file} нет.`,
  unreadable: (file, cause) => `Не удаётся прочитать ${file}: ${cause}`,
  solutions: (count) => (count === 1 ? "1 решение:" : `${solutions(count)}. Вот одно из них:`),
  none: "Решений нет: этот флот не подходит к числам и заданным клеткам.",
  totals: (fleet, rows, columns) =>
    `Решений нет: у флота ${deckCount(fleet)}, сумма по строкам — ${rows}, по столбцам — ${columns}. Проверьте числа и строку fleet.`,
  gaveUp: (count) =>
    `Вариантов слишком много: поиск дошёл до предела, найдя ${solutions(count)}. Задайте больше клеток.`,
  atLine: (line, cause) => `Строка ${line}: ${cause}`,
  refusal: {
    empty: "Решать нечего. Формат покажет «battleship solve --help».",
    tooMuchText: (most) => `В головоломке должно быть не больше ${charactersGenitive(most)}.`,
    notText: "Это не простой текст. Сохраните головоломку в UTF-8.",
    badFleet: (most) => `кораблей во флоте — от 1 до ${most}, например «fleet 3,2,2,1,1,1».`,
    badLength: (text, most) => `«${text}» — не длина корабля от 1 до ${most}.`,
    lateFleet: "строка fleet должна быть первой и единственной.",
    noCount: "после клеток нет числа.",
    noSquares: "перед числом нужны клетки. Числа столбцов пишут в последней строке.",
    noColumnCounts: "нет чисел столбцов: их пишут в последней строке.",
    tooLarge: (most) => `наибольший размер головоломки — ${most}×${most}.`,
    badCount: (text) => `«${text}» — не число клеток.`,
    badSymbol: (text, square) => `в ${square}-й клетке стоит «${text}», а допустимы только . ~ o < > ^ v +`,
    rowWidth: ({ found, room }) => `в строке ${squareCount(found)}, а ширина поля — ${room}.`,
    columnCounts: ({ found, room }) => `чисел — ${found}, а ширина поля — ${room}.`,
    countTooHigh: ({ found, room }) => `число ${found} не уместить в ${squaresAccusative(room)}.`,
  },
};
