import { allOf, from, lastColumn, number, SHIP, subject, theShips } from "../../../platform/words/es/grammar";
import { cannotGo } from "../../../platform/words/es/variants";
import { MAX_REPLAY_LENGTH } from "../../documents/replayCode";
import type { refusals as english } from "../en/refusals";
import { answerText } from "./battle";

export const refusals: typeof english = {
  refusal: {
    offBoard: (ship) => `Suelta el ${SHIP[ship]} en el tablero.`,
    onLand: (ship) => `${cannotGo(ship)}: quedaría en tierra.`,
    noShipThere: (square) => `Ese barco no está en ${square}.`,
    notOnBoard: (square, board) =>
      `${square} está fuera del tablero: las columnas van de la A a la ${lastColumn(board)}, y las filas, de la 1 a la ${board.rows}.`,
    land: (square) => `${square} es tierra. Elige otra casilla.`,
    markedWater: (square) =>
      `En ${square}, junto a un hundido, no puede haber barco. Repítela para disparar igualmente.`,
    noRoomToTurn: (ship) => `Ahí el ${SHIP[ship]} no tiene sitio para girar.`,
    overlap: (ship, other) => `${cannotGo(ship)}: chocaría con el ${SHIP[other]}.`,
    touching: (ship, other) => `${cannotGo(ship)}: tocaría el ${SHIP[other]}.`,
    unplaced: (ships) => `Coloca antes ${allOf(theShips(ships))}.`,
    alreadyFired: ({ square, answer }) =>
      `Ya disparaste a ${square}: ${answerText(answer)}. Elige otra casilla.`,
    salvoSize: (shots) => `Tu salva es de ${shots} disparos: elige exactamente ${shots} casillas.`,
    oneAtATime: "Dispara a las casillas de una en una.",
    oneATurn: "Dispara a una sola casilla por turno.",
    calledTwice: (square) => `${square} está dos veces en la salva.`,
    alreadyCalled: (square) => `Ya va un proyectil hacia ${square}. Elige otra casilla.`,
    ownBoard: ({ name }) => `Esas son tus aguas. Dispara a las ${from(name)}.`,
    turnPassed: "No se hizo nada: el turno estaba cambiando.",
    hintCosts: "Con una pista, esta partida no opta a récord. Pídela otra vez para usarla.",
    salvoFull: "Tu salva está completa. Pulsa Fuego o desmarca una casilla.",
    outOfTurn: "Espera tu turno.",
    shotWaiting: "Ya tienes un disparo esperando tu turno.",
    gameOver: "La partida terminó.",
    badReplay: {
      oversized: `Ese enlace de repetición es demasiado largo: el límite es de ${number(MAX_REPLAY_LENGTH)} caracteres.`,
      newer: "Ese enlace de repetición viene de una versión más nueva del juego.",
      damaged: "Ese enlace de repetición está cortado o alterado. Pídelo otra vez.",
      illegal: "Ese enlace de repetición describe una partida imposible.",
    },
  },
  notNow: {
    noGame: "No hay partida en curso. Escribe «jugar capitán» para empezar una.",
    handOver: ({ name }) => `${subject(name)} debe ponerse ante la pantalla y «continuar».`,
    hintsOff: "Contra un amigo no hay pistas.",
    friendPlacing: "Tu amigo sigue colocando barcos.",
    tooManyGames: "Serían demasiadas partidas sin terminar. Escribe «sí» o «no».",
    nothingToUndo: "No hay nada que deshacer.",
    noSuchGame: "No hay ninguna partida sin terminar con ese número.",
    noQuestion: "No hay ninguna pregunta que responder.",
    noHighScore: "No hay ningún récord nuevo que firmar.",
    inDebrief: "Estás en el análisis. Escribe «paso», «continuar», «pausa», «probar disparo 14» o «volver».",
    noWayBack: "No hay adónde volver. Para irte, escribe «salir».",
    over: "La partida terminó. Escribe «revancha» para jugar otra.",
    noLastFleet: "«Misma flota» sirve para colocar tus barcos en una revancha.",
    alreadyShown: "Eso ya está en pantalla.",
    debriefLater: "El análisis llega al terminar la partida.",
    notOver:
      "La partida no ha terminado. Escribe «me rindo» para dejarla, o «jugar capitán» para empezar otra.",
    notPaused: "La partida no está en pausa.",
    botsPlay: "Esta partida es de los bots. Escribe «jugar capitán» para jugar tú.",
    cannotPause: "Solo se puede pausar una partida entre bots.",
    placeFirst: "Coloca antes tus barcos, o escribe «al azar»; después, «listo».",
    lastShotFired: "Ya se hizo el último disparo.",
    weaponLater: "Espera tu turno para usar el arma.",
    hintLater: "Espera tu turno para pedir una pista.",
    battleBegun: "La batalla ya empezó: los barcos no se pueden mover.",
    other: "Ahora no se puede hacer eso.",
    peekLater: "Espera tu turno para mirar.",
    fleetInView: "Tu flota ya está a la vista.",
    needsBrowser: "Para eso hace falta el juego en el navegador.",
  },
};
