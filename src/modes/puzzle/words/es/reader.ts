import { counted, number } from "../../../../platform/words/es/grammar";
import type * as english from "../en/reader";

const squares = (count: number): string => counted(count, "casilla");

export const puzzleReader: typeof english.puzzleReader = {
  none: "Sin solución: esta flota no encaja con estos números y casillas fijas.",
  totals: (fleet, rows, columns) =>
    `Sin solución: la flota ocupa ${squares(fleet)}, las filas suman ${rows} y las columnas, ${columns}. Revisa los números y la línea fleet.`,
  atLine: (line, cause) => `Línea ${line}: ${cause}`,
  refusal: {
    empty: "No hay tablero que resolver. «battleship solve --help» explica cómo escribirlo.",
    tooMuchText: (most) => `Un enigma puede tener ${number(most)} caracteres como máximo.`,
    notText: "Esto no es texto sin formato. Guarda el enigma en UTF-8.",
    badFleet: (most) => `una flota tiene de 1 a ${most} barcos, como en «fleet 3,2,2,1,1,1».`,
    badLength: (text, most) => `«${text}» no es un tamaño de barco, de 1 a ${most}.`,
    lateFleet: "la línea fleet va al principio, y solo una vez.",
    noCount: "a la fila le falta su número. Escribe ? si no se da.",
    twoCounts:
      "la fila tiene un número en cada extremo. Deja uno, y escribe un punto en las casillas sin marcar.",
    noSquares:
      "una fila lleva sus casillas junto al número. Los de las columnas van encima o debajo de las filas.",
    noColumnCounts: "faltan los números de las columnas, que van encima o debajo de las filas.",
    columnCountsTwice: "hay números encima y debajo del tablero. Deja solo los de las columnas.",
    blankCount:
      "una celda vacía puede ser un margen o una columna sin número. Quita la columna o escribe ? como su número.",
    blankRow: "una fila vacía puede ser un hueco o una fila sin número. Quítala o escribe ? como su número.",
    tooLarge: (most) => `un enigma puede tener ${most} filas y ${most} columnas como máximo.`,
    badCount: (text) => `«${text}» no es un número de casillas.`,
    badSymbol: (text, square) =>
      `la casilla ${square} es «${text}», y debe ser uno de estos signos: . ~ o < > ^ v + #`,
    rowWidth: ({ found, room }) => `la fila tiene ${squares(found)}, pero el tablero mide ${room} de ancho.`,
    columnCounts: ({ found, room }) =>
      `hay ${counted(found, "número")}, pero el tablero mide ${room} de ancho.`,
    countTooHigh: ({ found, room }) => `un ${found} no cabe en ${squares(room)}.`,
  },
};
