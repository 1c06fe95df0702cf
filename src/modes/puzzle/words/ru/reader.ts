import {
  charactersGenitive,
  deckCount,
  squareCount,
  squaresAccusative,
} from "../../../../platform/words/ru/grammar";
import type * as english from "../en/reader";

export const puzzleReader: typeof english.puzzleReader = {
  none: "Решений нет: этот флот не подходит к числам и заданным клеткам.",
  totals: (fleet, rows, columns) =>
    `Решений нет: у флота ${deckCount(fleet)}, сумма по строкам — ${rows}, по столбцам — ${columns}. Проверьте числа и строку fleet.`,
  atLine: (line, cause) => `Строка ${line}: ${cause}`,
  refusal: {
    empty: "Решать нечего. Формат покажет «battleship solve --help».",
    tooMuchText: (most) => `В головоломке должно быть не больше ${charactersGenitive(most)}.`,
    notText: "Это не простой текст. Сохраните головоломку в UTF-8.",
    badFleet: (most) => `кораблей во флоте — от 1 до ${most}, например «fleet 3,2,2,1,1,1».`,
    badLength: (text, most) => `«${text}» — не длина корабля от 1 до ${most}.`,
    lateFleet: "строка fleet должна быть первой и единственной.",
    noCount: "у строки нет числа. Если оно не задано, поставьте ?.",
    twoCounts: "числа стоят с обеих сторон строки. Оставьте одно, а неизвестную клетку обозначьте точкой.",
    noSquares: "рядом с числом нужны клетки. Числа столбцов пишут над полем или под ним.",
    noColumnCounts: "нет чисел столбцов: их пишут над полем или под ним.",
    columnCountsTwice: "числа стоят и над полем, и под ним. Оставьте только числа столбцов.",
    blankCount:
      "пустая ячейка может быть отступом или столбцом без числа. Удалите столбец или поставьте ? вместо числа.",
    blankRow:
      "пустая строка может быть отступом или строкой без числа. Удалите её или поставьте ? вместо числа.",
    tooLarge: (most) => `наибольший размер головоломки — ${most}×${most}.`,
    badCount: (text) => `«${text}» — не число клеток.`,
    badSymbol: (text, square) => `в ${square}-й клетке стоит «${text}», а допустимы только . ~ o < > ^ v + #`,
    rowWidth: ({ found, room }) => `в строке ${squareCount(found)}, а ширина поля — ${room}.`,
    columnCounts: ({ found, room }) => `чисел — ${found}, а ширина поля — ${room}.`,
    countTooHigh: ({ found, room }) => `число ${found} не уместить в ${squaresAccusative(room)}.`,
  },
};
