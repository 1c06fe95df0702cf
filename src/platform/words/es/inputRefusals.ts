import {
  COLUMNS,
  HOUSE_RULES,
  type LaneWeapon,
  LEAST_SIDE,
  LENGTHS,
  MAX_SEED,
  MOST_SHIPS,
  MOST_SIDE,
  PRESETS,
  type Ship,
} from "../../../engine";
import type { InputWording, OptionFault } from "../../input/refusal";
import { BOT_NAMES, OPPONENTS } from "../../opponents";
import { PACES } from "../../settings/settings";
import { allOf, counted, lastColumn, oneOf, SHIP, shipNames, typed } from "./grammar";
import { labels } from "./labels";
import { variants } from "./variants";
import { VOCABULARY } from "./vocabulary";

const measures = (ship: Ship): string => `El ${SHIP[ship]} mide ${counted(LENGTHS[ship], "casilla")}`;

const ANSWERS = "Responde «agua», «tocado» o «hundido crucero».";
const SEE_HELP = "Escribe «ayuda» para ver las órdenes.";

/** Flags and addresses take only the English words, so these name both. */
const OPTION_FAULTS: Readonly<Record<OptionFault, string>> = {
  badPreset: `La variante puede ser ${oneOf(PRESETS.map((preset) => `${typed(VOCABULARY.presets, [preset])[0]} (${preset})`))}.`,
  badBoard: `Un tablero se da en columnas por filas, como 12x10, de ${LEAST_SIDE} a ${MOST_SIDE} por lado.`,
  badFleet: `Una flota se da con el tamaño de sus barcos, como 4,3,2, cada uno de ${LENGTHS.gunboat} a ${LENGTHS.carrier}.`,
  tooManyShips: `Una flota tiene ${MOST_SHIPS} barcos como máximo.`,
  badLand: "Indica cada casilla de tierra, como C3,D3, o escribe «ninguna» (none).",
};

const LANE: Readonly<Record<LaneWeapon, string>> = { torpedo: "torpedo" };

export const INPUT_REFUSALS: InputWording = {
  lineTooLong: ({ limit }) => `Esa línea es demasiado larga: el límite es de ${limit} caracteres.`,
  cyrillic: (_, board) =>
    `Esa letra es cirílica. Escribe una letra latina de la A a la ${lastColumn(board)}.`,
  cyrillicVe: (_, board) =>
    `Esa letra es cirílica y podría ser B o C. Escribe una letra latina de la A a la ${lastColumn(board)}.`,
  latinLookalike: ({ letter, byShape, byPlace }) =>
    `Esa ${letter} es una letra latina y podría ser la columna ${byShape} o la ${byPlace}. Escribe la letra del tablero.`,
  latinLetter: ({ letter, byShape }) =>
    `Esa ${letter} es una letra latina. Escribe la ${byShape} del tablero.`,
  letterOrDigit: ({ letter, digit }) =>
    `La letra ${letter} y la cifra ${digit} se parecen. Una casilla es una letra seguida de un número.`,
  emptyLine: "Escribe una orden, como «fuego C5» o «ayuda».",
  negated:
    "Esa línea lleva una negación, así que no se dispara ni se cambia nada. Escribe solo lo que quieres hacer.",
  question:
    "Parece una pregunta, así que no se cambia nada. Si va en serio, quita los signos de interrogación.",
  unknownCommand: ({ word }) => `No existe la orden «${word}». ${SEE_HELP}`,
  misspeltCommand: ({ word, meant }) => `No existe la orden «${word}». ¿Querías decir «${meant}»?`,
  likelyShot: ({ word, meant }) => `Ahí sobra «${word}». ¿Querías decir «${meant}»?`,
  strayWord: ({ word }) => `Ahí sobra «${word}». ${SEE_HELP}`,
  misspeltWord: ({ word, meant }) => `No existe «${word}». ¿Querías decir «${meant}»?`,

  squareMissing: "Falta la casilla: indica una, como C5.",
  notASquare: "Una casilla es una letra y un número, como C5.",
  columnMissing: ({ row }) => `Falta la columna: prueba C${row}.`,
  rowMissing: ({ column }) => `Falta la fila: prueba ${column}5.`,
  noSuchColumn: ({ column }, board) => `No hay columna ${column}: van de la A a la ${lastColumn(board)}.`,
  noSuchRow: ({ row }, { rows }) => `No hay fila ${row}: van de la 1 a la ${rows}.`,
  letterO: ({ square }, { rows }) =>
    rows < 10
      ? `No hay fila 10: van de la 1 a la ${rows}.`
      : `Eso es la letra O: escribe ${square}0 con un cero.`,
  rangeOfShots: "Indica una por una las casillas a las que disparas, no un tramo.",

  oneCentre: "Indica una sola casilla: el centro del área.",
  laneMissing: ({ weapon }) =>
    `Indica una fila o columna: «${LANE[weapon]} fila 5 desde la izquierda» o «${LANE[weapon]} columna C desde arriba».`,
  whichEdge: ({ weapon, row, column }) =>
    `Indica el borde por el que entra el ${LANE[weapon]}: ${[row !== undefined && `«${LANE[weapon]} fila ${row + 1} desde la izquierda» o «desde la derecha»`, column !== undefined && `«${LANE[weapon]} columna ${COLUMNS[column]} desde arriba» o «desde abajo»`].filter(Boolean).join("; ")}.`,
  arcadeOpponent:
    "Indica un bot, como en «arcade capitán». Con un amigo, escribe «reglas arsenal» y luego «jugar amigo».",
  echoOpponent:
    "Indica un bot, como en «jugar eco capitán». Con un amigo, escribe «reglas eco» y luego «jugar amigo».",
  armsClash: `Se ignoró arms=arsenal. ${labels.armsClash}`,

  shipMissing: (_, { fleet }) => `Indica el barco: ${oneOf(shipNames([...new Set(fleet)]))}.`,
  wrongLength: ({ ship, length }) => `${measures(ship)}, no ${length}.`,
  wrongSpan: ({ ship, from, to, span }) => `${measures(ship)}, y de ${from} a ${to} hay ${span}.`,
  diagonal: "Los barcos van en horizontal o en vertical, nunca en diagonal.",
  notALine: "Esas casillas no forman una línea: un barco va en horizontal o en vertical, sin huecos.",
  directionMissing: ({ ship, square }) =>
    `Falta la dirección: prueba «coloca ${SHIP[ship]} ${square} horizontal», o «vertical».`,
  unknownDirection: ({ ship }) => `Di cómo va el ${SHIP[ship]}: horizontal o vertical.`,
  endsAndDirection: "Da una casilla y una dirección, o los dos extremos del barco.",
  offGrid: ({ ship }) => variants.offGrid(ship),
  randomShip: ({ ship }) =>
    `Solo se puede colocar al azar la flota entera. Escribe «al azar» o da una casilla: «coloca ${SHIP[ship]} A1 horizontal».`,

  opponentMissing: `¿Contra quién? Elige ${oneOf([...typed(VOCABULARY.opponents, OPPONENTS), "amigo"])}, como en «jugar capitán».`,
  botsMissing: `Indica dos bots entre ${allOf(typed(VOCABULARY.opponents, BOT_NAMES))}, o escribe solo «observar».`,
  paceMissing: `El ritmo puede ser ${oneOf(typed(VOCABULARY.paces, PACES))}.`,
  unknownRule: ({ word }) =>
    `No existe la regla «${word}». Elige entre ${allOf(typed(VOCABULARY.rules, ["classic", ...Object.values(HOUSE_RULES).flat()]))}.`,
  ruleNeedsOneValue: ({ rule }) =>
    `Elige una sola opción para «${typed(VOCABULARY.rules, [rule])[0]}»: ${oneOf(typed(VOCABULARY.rules, HOUSE_RULES[rule]))}.`,
  badGameNumber: "Las partidas sin terminar se numeran desde 1, como en «reanudar 1».",
  badInitials: "Las iniciales son de una a tres letras o cifras.",

  notAnAnswer: ANSWERS,
  strayInAnswer: ({ word }) => `Ahí sobra «${word}». ${ANSWERS}`,
  mixedAnswer: `Eso es más de una respuesta. ${ANSWERS}`,
  otherSquare: ({ named, called }) => `El disparo fue a ${called}, no a ${named}.`,
  whichShip: ({ ships }) => `¿Qué barco se hundió: ${oneOf(shipNames(ships))}?`,
  noShipSinks: ({ square }) =>
    `La respuesta en ${square} no puede ser «hundido»: ningún barco a flote encaja con los aciertos.`,
  sunkAlready: ({ ship }, { fleet }) =>
    fleet.indexOf(ship) === fleet.lastIndexOf(ship)
      ? `El ${SHIP[ship]} ya está hundido.`
      : `Ya no queda ningún ${SHIP[ship]} a flote.`,
  tooFewHits: ({ ship, square }) =>
    `${measures(ship)}, y ${square} no completa una línea con tantos aciertos.`,
  shipCannotBeHit: ({ ship, square }) =>
    `${measures(ship)}, y no podría estar en ${square} y seguir a flote.`,
  impossibleMiss: ({ square }) =>
    `${square} no puede ser agua: los barcos a flote no encajarían con las demás respuestas.`,
  impossibleHit: ({ square }) =>
    `La respuesta en ${square} no puede ser solo «tocado»: ningún barco podría estar ahí y seguir a flote.`,
  impossibleSinking: "Con ese hundimiento, los otros barcos no encajarían con las demás respuestas.",
  whichEcho:
    "¿Cuál es el eco? Di a cuántos pasos está tu casilla de barco intacta más cercana, como «agua 3».",
  noEchoes: "Esta partida no tiene ecos, así que «agua» no lleva número.",
  echoNeedsMiss: "Solo un fallo tiene eco, así que «tocado» y «hundido» no llevan número.",
  echoNeedsFlag: "Un fallo solo tiene eco con --miss echo.",
  echoOutOfRange: ({ most }) => `En este tablero un eco es un número entero de 1 a ${most}.`,
  noSquareAtEcho: ({ square, echo, possible }) =>
    `El eco no puede ser ${echo}: no hay casillas abiertas a esa distancia de ${square}. Podría ser ${oneOf(possible.map(String))}.`,
  shipNearerThanEcho: ({ square, echo, possible }) =>
    `El eco no puede ser ${echo}: los barcos a flote solo caben si hay uno más cerca de ${square}. Podría ser ${oneOf(possible.map(String))}.`,
  noShipAtEcho: ({ square, echo, possible }) =>
    `El eco no puede ser ${echo}: ningún barco a flote cabe a esa distancia de ${square}. Podría ser ${oneOf(possible.map(String))}.`,
  notAShot:
    "Escribe cada disparo así: E5=miss (agua), F6=hit (tocado) o G6=destroyer (hundido el destructor).",
  notANewSquare: "Indica una casilla nueva por disparo.",
  notInFleet: ({ ship }) => variants.notInFleet(ship),
  land: ({ square }) => `${square} es tierra: ahí no puede caer un disparo.`,

  ...OPTION_FAULTS,
  badOption: ({ name, text, cause }) => `Se ignoró ${name}=${text}. ${OPTION_FAULTS[cause]}`,
  badVariant: ({ fault }) =>
    `Se ignoraron el tablero y la flota de la dirección. ${variants.variantFault(fault)}`,

  addressTooLong: ({ limit }) =>
    `Se ignoró la dirección: sus opciones no pueden pasar de ${limit} caracteres.`,
  badChoice: ({ name, text, choices }) => `Se ignoró ${name}=${text}: usa ${oneOf(choices)}.`,
  badBots: ({ name, text }) => `Se ignoró ${name}=${text}: elige dos entre ${allOf(BOT_NAMES)}.`,
  badSeed: ({ name, text }) => `Se ignoró ${name}=${text}: usa un entero del 0 al ${MAX_SEED}.`,
  worded: ({ text }) => text,
};
