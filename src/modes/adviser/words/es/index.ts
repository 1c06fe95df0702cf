import { LENGTHS } from "../../../../engine";
import { shotText } from "../../../../platform/words/es/boards";
import { capital, counted, percent, SHIP } from "../../../../platform/words/es/grammar";
import type * as english from "../en";

export const adviser: typeof english.adviser = {
  progress: (variant, shot) => `${variant} · disparo\u00a0${shot}`,
  newGame: "Nueva partida",
  variant: "Variante",
  leave: "Salir",
  call: "Canta",
  thinking: "El Almirante está pensando.",
  noAdvice: "El Almirante no pudo decidir. Elige cualquier casilla.",
  advised: (chance, exact) =>
    `Elección del Almirante: ${percent(chance, exact)} de acertar. O elige otra casilla.`,
  advisedOver: (chance, exact, likeliest) =>
    `Elección del Almirante: ${percent(chance, exact)} de acertar. Va más allá del cálculo simple, que prefiere ${likeliest}.`,
  picked: (chance, exact, advice) =>
    `Tu elección: ${percent(chance, exact)} de acertar. El Almirante cantaría ${advice}.`,
  heard: (shot) => `${shotText(shot)}.`,
  question: "¿Qué te respondieron?",
  whichEcho: (square) => `Agua en ${square}. ¿A cuántos pasos está el barco más cercano?`,
  answer: { miss: "Agua", hit: "Tocado", sunk: "Hundido" },
  whichShip: ({ kind, square }) => `¿Qué barco ${kind === "sunk" ? "hundiste" : "tocaste"} en ${square}?`,
  ship: (ship) => `${capital(SHIP[ship])} (${LENGTHS[ship]})`,
  asHit: (typed) => `tocado ${typed}`,
  notSaid: "No se dijo",
  over: "Flota hundida",
  shots: (shots) => counted(shots, "disparo"),
  again: "Otra vez",
  remembers: "Juega otra vez con la misma persona y el Almirante recordará cómo se escondió.",
  undoable: "Deshacer recupera la última partida.",
  example: "agua, tocado, hundido",
  commands: [
    ["agua, tocado, hundido crucero", "Da la respuesta a la casilla cantada"],
    ["agua 3, agua eco 3", "Con ecos, da un fallo y su eco"],
    ["C5, C5 tocado", "Elige otra casilla, con o sin su respuesta"],
    ["deshacer", "Retira una respuesta"],
    ["tablero, barcos", "Muestra los disparos, o lo que sigue a flote"],
    ["otra vez", "Hundida la flota, vuelve a jugar con la misma persona"],
    ["variante rápida, nueva", "Elige la variante de la próxima partida; empiézala"],
    ["salir", "Cierra el asesor. Las respuestas se guardan"],
  ],
  nothingCalled: "Aún no hay casilla cantada. Elige una o espera al Almirante.",
  nothingToUndo: "No hay ninguna respuesta que retirar.",
  notNow:
    "Aquí das las respuestas: «agua», «tocado» o «hundido». Con «nueva» empiezas de cero y con «salir» te vas.",
  isOver: "La flota está hundida. Escribe «otra vez», «nueva» o «deshacer».",
};
