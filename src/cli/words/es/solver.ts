import { counted, number } from "../../../platform/words/es/grammar";
import type { solver as english } from "../en/solver";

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
  .... 1         #                casilla de barco de forma desconocida
  1 1 1 1        ?                número que no se da

Los números también pueden ir arriba y a la izquierda. En CSV, una celda vacía es una casilla sin marcar.`,
    puzzle: "imprime el enigma diario",
    date: "un día, como 2027-01-05 (por defecto, hoy)",
  },
  badDate: "Escribe la fecha como año-mes-día, por ejemplo 2027-01-05.",
  noFile: (file) => `No existe el archivo ${file}.`,
  unreadable: (file, cause) => `No se puede leer ${file}: ${cause}`,
  solutions: (count) => (count === 1 ? "1 solución:" : `${number(count)} soluciones. Esta es una:`),
  gaveUp: (count) =>
    `Este enigma es demasiado abierto: la búsqueda llegó a su límite con ${counted(count, "solución", "soluciones")}. Fija más casillas.`,
};
