import type { Habit } from "../../../engine";
import {
  allOf,
  capital,
  counted,
  does,
  oneOf,
  percent,
  plural,
  SHIP,
  spelt,
  the,
} from "../../../platform/words/es/grammar";
import { exampleSalvo } from "../../../platform/words/lists";
import type { advice as english } from "../en/advice";

const ADJUST = {
  mouse: "Haz clic en un barco para girarlo; arrástralo para moverlo.",
  touch: "Toca un barco para girarlo; arrástralo para moverlo.",
  pad: "(A) toma el siguiente barco, o el que señalas.",
  keys: "Intro toma el siguiente barco, o el que señalas.",
  typing: "Coloca un barco otra vez para moverlo.",
};

/** Each follows «sueles». */
export const HABITS: Readonly<Record<Habit, string>> = {
  edges: "pegarte a los bordes",
  middle: "evitar los bordes",
  left: "esconderte a la izquierda",
  right: "esconderte a la derecha",
  top: "esconderte arriba",
  bottom: "esconderte abajo",
  across: "poner los barcos en horizontal",
  down: "poner los barcos en vertical",
  corner: "arrinconar el barco más pequeño",
  haunts: "volver a las mismas aguas",
  repeat: "repetir colocación",
  byShip: "dar a ciertos barcos un sitio fijo",
  apart: "separar los barcos",
  together: "agrupar los barcos",
};

const remembers = (games: number): string => `El Almirante recuerda ${counted(games, "partida")}`;

export const advice: typeof english = {
  start: {
    mouse: "Arrastra tus barcos al tablero o pulsa Al azar.",
    touch: "Arrastra tus barcos al tablero o toca Al azar.",
    pad: "(A) toma un barco y lo coloca. (Y) lleva a los botones.",
    keys: "Muévete con las flechas. Intro toma un barco y lo coloca.",
  },
  typeStart: ({ fleet }) =>
    `Escribe «coloca ${SHIP[fleet[0] ?? "carrier"]} A1 horizontal» para cada barco, o «al azar».`,
  adjust: ADJUST,
  begin: {
    mouse: `Pulsa Listo para empezar. ${ADJUST.mouse}`,
    touch: "Pulsa Listo para empezar. Toca un barco para girarlo, o arrástralo.",
    pad: "(X) empieza. (A) toma el barco que señalas, y LB o RB lo gira.",
    keys: "Ve a Listo con Tab para empezar. Intro toma el barco que señalas.",
    typing: `Escribe «listo» para empezar. ${ADJUST.typing}`,
  },
  carry: {
    mouse: (ship) => `${capital(SHIP[ship])}: ponlo en el tablero. Gíralo con R o clic derecho.`,
    touch: (ship) => `${capital(SHIP[ship])}: ponlo en el tablero.`,
    pad: (ship) => `${capital(SHIP[ship])}: (A) lo coloca, LB o RB lo gira y (B) lo devuelve.`,
    keys: (ship) =>
      `${capital(SHIP[ship])}: las flechas lo mueven e Intro lo coloca. Gíralo con R o con Girar.`,
    typing: (ship) => `${capital(SHIP[ship])}: Esc lo devuelve a su sitio.`,
  },
  aim: {
    mouse: "Haz clic en una casilla o escribe «Fuego C5».",
    touch: "Toca una casilla para apuntar, y otra vez para disparar.",
    pad: "Apunta con la palanca y dispara con (A). (Y) lleva a los botones.",
    keys: "Apunta con las flechas y dispara con Intro.",
    typing: "Escribe «Fuego C5» para disparar, o «tablero» para ver los dos.",
  },
  toGo: (ships) => `${plural(ships, "Falta", "Faltan")} ${ships}.`,
  salvoHits: (person, hits, shots) => `${does(person, "aciertas", "acierta")} ${hits} de ${shots}.`,
  mark: (shots) => `Marca ${plural(shots, "una casilla", `${shots} casillas`)} y pulsa Fuego.`,
  marked: (marked, shots) => `Llevas ${marked} de ${shots}. Repite una casilla para desmarcarla.`,
  typeSalvo: (shots) => `Escribe toda la salva: «fuego ${exampleSalvo(shots).join(" ")}».`,
  waiting: (squares) => `Dispararás a ${allOf(squares)} cuando sea tu turno.`,
  peeking: ({ name }) => `Solo debe mirar ${the(name)}.`,
  typePeek: "Escribe «mirar» para ver tu flota.",
  holdPeek: "Mantén pulsado Mirar para ver tu flota.",
  colours: "Blanco es agua; rojo, tocado.",
  goal: (ships) => `Hunde ${plural(ships, "el único barco", `los ${spelt(ships)} barcos`)} para ganar.`,
  markedWater: "Los barcos no se tocan: alrededor de uno hundido se marca agua.",
  sunkStillFire: "Los hundidos en esta ronda aún disparan.",
  salvoReady: "Salva lista: pulsa Fuego.",
  lastShot: (person) =>
    `${does(person, "no empezaste tú, así que cierras", "no empezó, así que cierra")} la ronda. Si caen las dos flotas, hay empate.`,
  extraShot: (person) => `${does(person, "aciertas", "acierta")}, y en esta partida quien acierta repite.`,
  fireAgain: "Tocado: dispara otra vez.",
  firstHit: "¡Tocado! Busca el resto del barco en las casillas vecinas.",
  watching: "Cada bot solo ve sus disparos. El brillo indica sus probabilidades.",
  fleetHidden: "Tu flota está sellada. Una moneda decidirá quién empieza.",
  handOver: "No se verá ningún barco hasta que continúes.",
  counting: "Calculando probabilidades…",
  hint: (best, exact) =>
    `Pista: prueba ${oneOf(best.map(({ square, chance }) => `${square} (${percent(chance, exact)})`))}.`,
  noHighScore: "Esta partida no opta a récord.",
  noMemory: "El Almirante no recuerda nada de ti. Solo aprende de las partidas que terminas contra él.",
  noHabits: (games) => `${remembers(games)} y aún no te conoce ninguna costumbre.`,
  habits: (games, habits) => `${remembers(games)}: sueles ${allOf(habits.map((habit) => HABITS[habit]))}.`,
};
