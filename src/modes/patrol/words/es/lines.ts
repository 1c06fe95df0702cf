import type { PlacedShip } from "../../../../engine";
import { capital, counted, number, SHIP, withLengths } from "../../../../platform/words/es/grammar";
import { bySize, everyOf } from "../../../../platform/words/phrases";
import type * as en from "../en/lines";

const shipSquares = (count: number): string => `${counted(count, "casilla")} de barco`;
const where = ({ ship, from, direction }: PlacedShip): string =>
  `${SHIP[ship]} en ${from} ${direction === "across" ? "horizontal" : "vertical"}`;

export const lines: typeof en.lines = {
  verbs: {
    plot: "traza, trazar, trazo",
    take: "toma, tomar, tomo, elige, elegir, elijo, escojo, coger, coge, cojo, me quedo",
    skip: "omitir, omite, saltar, pasar, paso, salto, ninguna",
    sail: "rumbo, zarpa, zarpar, navega, navegar, navego, zarpo, zarpamos",
    status: "situación, puntuación, puntos, casco",
  },
  drop: "deja, dejar, suelta, soltar, dejo, suelto, vez, lugar",
  idle: "mejora, mejoras, número, opción, todas, gracias",
  andThen: "luego, y, después",
  ordinals: bySize("primer, segund, tercer, cuart, quint", (n) => [everyOf(n, "|o|a")]),
  log: {
    sea: (sea, name) => `Mar ${sea}: ${name}.`,
    flagship: (name, says) => `${name}: «${says}»`,
    plot: (plot, sunk) =>
      `Trazas el ${where(plot)}: ${sunk ? `correcto. ${capital(SHIP[sunk])} hundido` : "erróneo"}.`,
    far: "Eco lejano.",
    freeEcho: (square) => `Llega un eco gratis desde ${square}.`,
    mine: "Era una mina.",
    cleared: (sea) => `Mar ${sea} despejado.`,
    underPar: (misses) => `${misses} bajo par.`,
    hull: (change, now) => `Casco ${change}, ahora ${now}.`,
    score: (change, now) => `Puntos +${number(change)}, ahora ${number(now)}.`,
    multiplier: (now) => `El multiplicador queda en ×${now}.`,
    acted: (refits) => `En acción: ${refits}.`,
    took: (refit) => `Tomas: ${refit}.`,
    dropped: (refit) => `Dejas: ${refit}.`,
    skipped: "No tomas ninguna mejora.",
    lost: (sea, score) => `Patrulla terminada en el mar ${sea}. Puntos: ${number(score)}.`,
    won: (score) => `Patrulla completada. Puntos: ${number(score)}.`,
  },
  fact: {
    far: (steps) => `eco lejano, ningún barco a ${steps} pasos o menos`,
    bearing: {
      north: "al norte",
      south: "al sur",
      east: "al este",
      west: "al oeste",
      sameRow: "en la misma fila",
      sameColumn: "en la misma columna",
    },
    heard: (ship) => `oye el ${SHIP[ship]}`,
    heardMine: "oye una mina",
    unheard: (ship) => `no oye el ${SHIP[ship]}`,
    onDiamond: (count) => `${shipSquares(count)} en su rombo`,
    row: (count) => `${shipSquares(count)} sin tocar en su fila`,
    column: (count) => `${shipSquares(count)} sin tocar en su columna`,
    plot: (count) => `${shipSquares(count)} sin tocar bajo el trazado`,
    mine: "mina",
    dimmed: "atenuada",
    at: (square, facts) => `${square}: ${facts}.`,
    wrongPlot: (plot) => `Trazado erróneo: ${where(plot)}.`,
  },
  key: { far: "> eco lejano", mine: "@ mina", dimmed: "~ solo puede estar el barco silencioso" },
  status: {
    title: "Estado",
    first: (sea, seas, board, hull, most, score) =>
      `Mar ${sea} de ${seas}. ${board}. Casco ${hull} de ${most}. Puntos: ${number(score)}.`,
    standing: (multiplier, misses, par, grade) =>
      `Multiplicador ×${multiplier}. Fallos ${misses}, par ${par}. Grado ${grade}.`,
    afloat: (ships) => `A flote: ${withLengths(ships).join(", ")}.`,
    refits: (held, slots) => `Tus mejoras, ${held} de ${slots}:`,
    left: (uses) => `Usos restantes: ${uses}.`,
    course: (board, ships, par) => `${board}. ${capital(withLengths(ships).join(", "))}. Par ${par}.`,
    prize: (prize) => `Premio: ${prize}.`,
    offer: "Puedes elegir:",
    courses: (sea, name) => `Rumbos al mar ${sea}, ${name}:`,
  },
  next: {
    sea: "Escribe una casilla como «C5» para disparar, «traza crucero C3 horizontal» para trazar, o «ayuda».",
    refit: "Escribe «toma» y el número de una mejora, u «omitir».",
    full: "No te quedan huecos. Escribe «toma 2 deja 1» para cambiar una mejora, u «omitir».",
    course: "Escribe «rumbo 1» o «rumbo 2».",
    over: "Escribe «otra vez» para empezar otra patrulla.",
  },
  refusal: {
    stage: {
      sea: "Este mar aún no está despejado.",
      refit: "Elige primero una mejora.",
      course: "Elige primero un rumbo.",
      over: "Esta patrulla ha terminado.",
    },
    plotNotAfloat: (ship) => `No hay ningún ${SHIP[ship]} a flote en este mar.`,
    plotOffBoard: (ship) => `El ${SHIP[ship]} se saldría del mapa.`,
    plotRepeated: (ship) => `Ya sabes que el ${SHIP[ship]} no está ahí.`,
    plotOnLand: (square) => `Un trazado no puede cubrir la tierra de ${square}.`,
    plotOnWreck: (square) => `Un trazado no puede cubrir el pecio de ${square}.`,
    plotOnWater: (square) => `Un trazado no puede cubrir ${square}, que está marcada como agua.`,
    weaponUsedUp: "Esa arma está agotada hasta el próximo mar.",
    noSuchWeapon: (refit) => `Esa arma necesita una mejora: ${refit}.`,
    notOffered: "Esa mejora no se ofrece.",
    notHeld: "No tienes esa mejora.",
    slotFree: "Tienes un hueco libre, así que no hace falta dejar ninguna mejora.",
    noSuchCourse: "Hay dos rumbos.",
    hint: "En una patrulla no hay pistas: el juego consiste en leer los ecos.",
    place:
      "En una patrulla no colocas tu flota. Para situar a un enemigo, escribe «traza crucero C3 horizontal».",
  },
  rules: ({ missCost, wrongPlotCost, hitPoints, parPoints }, repair) => [
    "Hunde la flota de cada uno de los nueve mares. Solo disparas tú.",
    `Acertar es gratis. Un fallo cuesta ${missCost} de casco, y con 0 termina la patrulla. Tras cada mar reparas ${repair}.`,
    "Un fallo da un eco: los pasos, en horizontal más en vertical, hasta la casilla de barco sin tocar más cercana. El agua más próxima está vacía.",
    `Traza un barco diciendo dónde está exactamente. Si aciertas, se hunde. Si no, pierdes ${wrongPlotCost} de casco y la mitad del multiplicador.`,
    `Un impacto vale ${hitPoints}, un trazado correcto de k casillas sin tocar ${hitPoints} × k² y cada fallo bajo par ${parPoints}, todo por el multiplicador. Un trazado correcto suma k − 1 al multiplicador.`,
    "Tras un mar, toma una mejora o ninguna, y luego elige un rumbo.",
  ],
  commands: [
    ["fuego C5, C5", "Dispara a una casilla"],
    ["traza crucero C3 horizontal", "Di dónde está exactamente un barco"],
    ["sonar C5, bombardeo C5, torpedo fila 5 desde la izquierda", "Usa el arma de una mejora"],
    ["toma 2, toma 2 deja 1, omitir", "Elige una mejora por su número o su nombre"],
    ["rumbo 1", "Elige un rumbo"],
    ["estado, barcos", "Casco, puntos, mejoras y barcos, o lo que puedes elegir"],
    ["ver tablero, disparos", "El mapa o el registro de este mar"],
    ["reglas", "Las reglas de la patrulla"],
    ["rendirse, otra vez", "Termina esta patrulla o empieza otra"],
    ["salir", "Sal del juego"],
  ],
};
