import { counted, number } from "../../../platform/words/es/grammar";
import type { solver as english } from "../en/solver";

const squares = (count: number): string => counted(count, "casilla");

export const solver: typeof english = {
  help: {
    solve: "resuelve un enigma y cuenta sus soluciones",
    file: "el enigma en texto, o - para la entrada estándar",
    json: "imprime el total y una solución en JSON",
    format: `
Un enigma consta de su flota (4,3,3,2,2,2,1,1,1,1 si se omite), cada fila con su número y los números de las columnas:

  fleet 3,1      .  sin marcar    ~  agua    o  barco de una casilla
  <... 3         < > ^ v          extremo izquierdo, derecho, superior o inferior
  .... 0         +                parte central de un barco
  .... 1
  1 1 1 1`,
    puzzle: "imprime el enigma diario",
    date: "un día, como 2027-01-05 (por defecto, hoy)",
  },
  badDate: "Escribe la fecha como año-mes-día, por ejemplo 2027-01-05.",
  noFile: (file) => `No existe el archivo ${file}.`,
  unreadable: (file, cause) => `No se puede leer ${file}: ${cause}`,
  solutions: (count) => (count === 1 ? "1 solución:" : `${number(count)} soluciones. Esta es una:`),
  none: "Sin solución: esta flota no encaja con estos números y casillas fijas.",
  totals: (fleet, rows, columns) =>
    `Sin solución: la flota ocupa ${squares(fleet)}, las filas suman ${rows} y las columnas, ${columns}. Revisa los números y la línea fleet.`,
  gaveUp: (count) =>
    `Este enigma es demasiado abierto: la búsqueda llegó a su límite con ${counted(count, "solución", "soluciones")}. Fija más casillas.`,
  atLine: (line, cause) => `Línea ${line}: ${cause}`,
  refusal: {
    empty: "No hay tablero que resolver. «battleship solve --help» explica cómo escribirlo.",
    tooMuchText: (most) => `Un enigma puede tener ${number(most)} caracteres como máximo.`,
    notText: "Esto no es texto sin formato. Guarda el enigma en UTF-8.",
    badFleet: (most) => `una flota tiene de 1 a ${most} barcos, como en «fleet 3,2,2,1,1,1».`,
    badLength: (text, most) => `«${text}» no es un tamaño de barco, de 1 a ${most}.`,
    lateFleet: "la línea fleet va al principio, y solo una vez.",
    noCount: "a la fila le falta su número tras las casillas.",
    noSquares: "una fila lleva sus casillas antes del número. Los de las columnas van en la última línea.",
    noColumnCounts: "faltan los números de las columnas, que van en la última línea.",
    tooLarge: (most) => `un enigma puede tener ${most} filas y ${most} columnas como máximo.`,
    badCount: (text) => `«${text}» no es un número de casillas.`,
    badSymbol: (text, square) =>
      `la casilla ${square} es «${text}», y debe ser uno de estos signos: . ~ o < > ^ v +`,
    rowWidth: ({ found, room }) => `la fila tiene ${squares(found)}, pero el tablero mide ${room} de ancho.`,
    columnCounts: ({ found, room }) =>
      `hay ${counted(found, "número")}, pero el tablero mide ${room} de ancho.`,
    countTooHigh: ({ found, room }) => `un ${found} no cabe en ${squares(room)}.`,
  },
};
