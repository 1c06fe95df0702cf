import { COLUMNS } from "../../../../engine";
import { allOf, capital, counted, date } from "../../../../platform/words/es/grammar";
import type { Day } from "../../records";
import type { Grade, Line, LineState, Mark, Piece } from "../../rules";
import type * as english from "../en/puzzle";
import { streak } from "./entry";

const GRADES: Readonly<Record<Grade, string>> = { easy: "fácil", medium: "medio", hard: "difícil" };
const MARKS: Readonly<Record<Mark, string>> = { unknown: "sin marcar", water: "agua", ship: "barco" };

export const PIECES: Readonly<Record<Piece | "water" | "ship", string>> = {
  water: "agua",
  ship: "parte de un barco",
  single: "un barco entero de una casilla",
  left: "el extremo izquierdo de un barco",
  right: "el extremo derecho de un barco",
  top: "el extremo superior de un barco",
  bottom: "el extremo inferior de un barco",
  middle: "una parte central de un barco",
};

const STATES: Readonly<Record<LineState, string>> = {
  open: "",
  met: ", todo marcado",
  finished: ", terminada",
  over: ", sobran marcas",
  short: ", falta sitio",
};

export const lineName = ({ kind, index }: Line): string =>
  kind === "row" ? `fila ${index + 1}` : `columna ${COLUMNS[index]}`;
export const shipSquares = (count: number): string => `${counted(count, "casilla")} de barco`;
const fullDate = (day: Day): string => date(day, { dateStyle: "long" });
const hints = (count: number): string => (count === 0 ? "sin pistas" : `con ${counted(count, "pista")}`);

export const puzzle: typeof english.puzzle = {
  grid: "Enigma",
  example: "barco C3",
  today: (day, grade) => `${capital(date(day, { weekday: "long" }))} · ${GRADES[grade]}`,
  past: (day, grade) => `${date(day, { dateStyle: "medium" })} · ${GRADES[grade]}`,
  time: "Tiempo",
  streak: (days) => capital(streak(days)),
  noStreak: "No suma a la racha",
  button: { redo: "Rehacer", follow: "Marcar", days: "Otros días", rules: "Reglas", today: "El de hoy" },

  cell: (square, mark) => `${square}, ${MARKS[mark]}`,
  givenAs: (given) => `Casilla fija: ${PIECES[given]}`,
  count: (line, count, state) => `${capital(lineName(line))}: ${shipSquares(count)}${STATES[state]}`,
  uncounted: (line) => `${capital(lineName(line))}: sin número`,
  fill: "Llenar el resto de agua",
  changed: (squares, mark) => `${allOf(squares)}: ${MARKS[mark]}.`,
  toFind: (lengths) =>
    lengths.length > 0
      ? `Tamaños por encontrar: ${allOf(lengths.map(String))}.`
      : "Ya están todos los barcos.",

  heading: {
    goal: "Encuentra la flota",
    hint: "Pista",
    trouble: "No puede ser",
    solved: "Resuelto",
    newDay: "Un nuevo día",
  },
  goal: "Cada número cuenta las casillas de barco de su línea. Los barcos no se tocan, ni en diagonal.",
  means: {
    mouse: "Un clic marca agua; dos, barco.",
    touch: "Un toque marca agua; dos, barco.",
    pad: "(A) una vez marca agua; dos, barco.",
    keys: "Intro una vez marca agua; dos, barco.",
    typing: "Escribe «barco C3» o «agua fila 2».",
  },
  tip: {
    mouse: "Arrastra para marcar un tramo. Haz clic en un número para completar su línea con agua.",
    touch: "Arrastra para marcar un tramo. Toca un número para completar su línea con agua.",
    pad: "(Y) lleva al número de una línea, y (A) la completa con agua.",
    keys: "Ve con Tab al número de una línea para completarla con agua.",
    typing: "Escribe «tablero» para verlo en texto, o «ayuda» para ver las órdenes.",
  },
  contradiction: {
    touching: (squares) => `${allOf(squares)} se tocan en diagonal, y los barcos nunca lo hacen.`,
    "given-piece": (squares) => `Las casillas que rodean ${allOf(squares)} no encajan con su forma.`,
    "too-long": ({ length }) => `Ningún barco mide ${counted(length, "casilla")}.`,
    "too-many": ({ length }) => `Hay demasiados barcos de ${counted(length, "casilla")}.`,
  },
  over: (line, count) =>
    `La ${lineName(line)} ${count === 0 ? "no debe tener casillas de barco" : `solo debe tener ${shipSquares(count)}`}.`,
  short: (line, count) => `En la ${lineName(line)} ya no hay sitio para ${shipSquares(count)}.`,
  newDay: "Ya salió el enigma de hoy. Termina antes este y aún contará para tu racha.",
  result: (time, hintsUsed) => `${time}, ${hints(hintsUsed)}.`,
  comeBack: (days) => `Llevas una ${streak(days)}. El próximo enigma sale a medianoche.`,
  earlyResult: "Resuelto antes de su día, no cuenta para la racha.",
  pastResult: "Los días pasados no cuentan para la racha.",
  share: (day, side, grade, time, hintsUsed, days) =>
    `Enigma de Batalla naval, ${fullDate(day)} 🚢 ${side}×${side} ${GRADES[grade]} en ${time}, ${hints(hintsUsed)}${days > 1 ? ` 🔥 ${streak(days)}` : ""}`,

  howTo: {
    title: "Cómo se resuelve",
    steps: [
      [
        "Cuenta",
        "La flota indicada se esconde en el tablero. Cada número dice cuántas casillas de su fila o columna tienen barco.",
      ],
      [
        "Separa",
        "Los barcos son rectos y no se tocan, ni en diagonal. Una casilla con la esquina amarilla es fija, y su forma también.",
      ],
      [
        "Deduce",
        "Empieza por los ceros y por el agua que rodea cada pieza fija. Nunca hay que adivinar: Pista te da el siguiente paso y su porqué.",
      ],
    ],
    controlsTitle: "Cómo marcar",
    controls:
      "Un clic o un toque pasa una casilla a agua, a barco y de nuevo a vacía. Arrastra desde un barco para marcar más barco, o desde otra casilla para marcar agua; el botón derecho marca barco directamente. Un número completa su línea con agua. Con teclado, las flechas mueven, Intro marca, Supr borra, y Ctrl+Z y Ctrl+Y deshacen y rehacen.",
    restart: "Empezar de nuevo",
  },
  commands: [
    ["barco C3 C4, agua A1 hasta A4", "Marca casillas; C3 a secas es como un clic"],
    ["agua fila 2, barco columna B", "Marca el resto de una línea"],
    ["borrar C3, vaciar", "Desmarca una casilla, o empieza de nuevo"],
    ["deshacer, rehacer", "Retira una jugada, o repítela"],
    ["pista", "Muestra el siguiente paso; otra pista lo marca"],
    ["tablero, barcos", "Muestra el tablero en texto, o los barcos que faltan"],
    ["enigma 2026-12-01, salir", "Abre el de otro día, o vuelve al inicio"],
  ],
  key: "# barco, ~ agua, . sin marcar",

  calendar: {
    month: (day) => capital(date(day, { month: "long", year: "numeric" })),
    weekday: (day) => date(day, { weekday: "narrow" }),
    earlier: "Mes anterior",
    later: "Mes siguiente",
    day: {
      fresh: fullDate,
      begun: (day) => `${fullDate(day)}, empezado`,
      solved: (day) => `${fullDate(day)}, resuelto`,
    },
    note: (solved) => `${counted(solved, "resuelto")}. Solo suma a la racha el enigma resuelto en su día.`,
  },

  given: (square) => `${square} es fija y no se puede cambiar.`,
  notADate: "La fecha de un enigma se escribe así: 2026-12-01. Aquí tienes el de hoy.",
  nothingToRedo: "No hay nada que rehacer.",
  puzzleSolved: "Este enigma está resuelto. Hay más en Otros días.",
  notNow: "Esto es un enigma. Escribe «barco C3», «agua C3», «pista» o «salir».",
  markMissing: "Di qué son esas casillas, como en «barco C3 C4» o «agua C3 C4».",
  notARun: "Un tramo tiene dos extremos en la misma fila o columna, como en «agua A1 hasta A4».",
};
