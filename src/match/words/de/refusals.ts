import { allOf, den, der, lastColumn, shipNames } from "../../../platform/words/de/grammar";
import { variants } from "../../../platform/words/de/variants";
import { MAX_REPLAY_LENGTH } from "../../documents/replayCode";
import type * as en from "../en/refusals";
import { answerText } from "./battle";

export const refusals: typeof en.refusals = {
  refusal: {
    offBoard: (ship) => `Setz ${den(ship)} aufs Brett.`,
    onLand: (ship) => `${der(ship)} läge dort an Land.`,
    noShipThere: (square) => `Auf ${square} liegt kein solches Schiff.`,
    notOnBoard: (square, board) =>
      `${square} liegt außerhalb: Es gibt die Spalten A bis ${lastColumn(board)} und die Zeilen 1 bis ${board.rows}.`,
    land: (square) => `${square} ist Land. Wähle ein anderes Feld.`,
    markedWater: (square) =>
      `Auf ${square}, neben einem Wrack, liegt kein Schiff. Wähle es erneut, um trotzdem zu schießen.`,
    noRoomToTurn: (ship) => `${der(ship)} hat dort keinen Platz zum Drehen.`,
    overlap: (ship, other) => `${der(ship)} würde dort ${den(other)} rammen.`,
    touching: (ship, other) => `${der(ship)} würde dort ${den(other)} berühren.`,
    unplaced: (ships) => `Setze erst noch: ${allOf(shipNames(ships))}.`,
    alreadyFired: ({ square, answer }) =>
      `${square} wurde schon beschossen: ${answerText(answer)}. Wähle ein anderes Feld.`,
    salvoSize: (shots) => `Deine Salve hat ${shots} Schüsse: Wähle genau ${shots} Felder.`,
    oneAtATime: "Schieß immer nur auf ein Feld.",
    oneATurn: "Schieß pro Zug auf ein Feld.",
    calledTwice: (square) => `${square} steht zweimal in der Salve.`,
    alreadyCalled: (square) => `Auf ${square} fliegt schon eine Granate zu. Wähle ein anderes Feld.`,
    ownBoard: ({ name }) => `Das sind deine eigenen Gewässer. Schieß aufs andere Brett (${name}).`,
    turnPassed: "Nichts ist passiert: Der Zug hat gerade gewechselt.",
    hintCosts: "Mit Tipp gibt es keinen Highscore. Frag noch einmal, wenn du ihn trotzdem willst.",
    salvoFull: "Deine Salve ist voll. Drück Feuer oder gib ein Feld frei.",
    outOfTurn: "Warte, bis du dran bist.",
    shotWaiting: "Ein Schuss wartet schon auf deinen Zug.",
    gameOver: "Das Spiel ist vorbei.",
    badReplay: {
      oversized: `Der Link zur Aufzeichnung ist zu lang: Erlaubt sind ${MAX_REPLAY_LENGTH} Zeichen.`,
      newer: "Die Aufzeichnung stammt aus einer neueren Version des Spiels.",
      damaged: "Der Link zur Aufzeichnung ist abgeschnitten oder verändert. Lass ihn dir neu schicken.",
      illegal: "Die Aufzeichnung beschreibt ein unmögliches Spiel.",
    },
    offGrid: variants.offGrid,
    notInFleet: variants.notInFleet,
  },
  notNow: {
    noGame: "Es läuft kein Spiel. „spiele Kapitän“ startet eins.",
    handOver: ({ name }) => `Erst muss ${name} den Bildschirm übernehmen: „weiter“.`,
    hintsOff: "Gegen Freunde gibt es keine Tipps.",
    friendPlacing: "Dein Gegenüber stellt noch auf.",
    tooManyGames: "Das wären zu viele offene Spiele. Schreib „ja“ oder „nein“.",
    nothingToUndo: "Es gibt nichts zurückzunehmen.",
    noSuchGame: "Es gibt kein offenes Spiel mit dieser Nummer.",
    noQuestion: "Es ist keine Frage offen.",
    noHighScore: "Es gibt keinen neuen Highscore einzutragen.",
    inDebrief: "Das ist die Analyse. Schreib „Schritt“, „weiter“, „Pause“, „übe Schuss 14“ oder „zurück“.",
    noWayBack: "Von hier geht es nicht zurück. Hinaus geht es mit „beenden“.",
    over: "Das Spiel ist vorbei. „Revanche“ startet ein neues.",
    noLastFleet: "„Gleiche Flotte“ gilt nur beim Aufstellen zur Revanche.",
    alreadyShown: "Das ist schon zu sehen.",
    debriefLater: "Die Analyse kommt nach dem Spiel.",
    notOver: "Das Spiel läuft noch. Schreib „aufgeben“ oder, für ein neues, „spiele Kapitän“.",
    notPaused: "Das Spiel ist nicht angehalten.",
    botsPlay: "Hier spielen die Bots. „spiele Kapitän“ startet dein eigenes Spiel.",
    cannotPause: "Nur ein Spiel zwischen Bots lässt sich anhalten.",
    placeFirst: "Setze erst deine Schiffe oder schreib „Zufall“, dann „bereit“.",
    lastShotFired: "Der letzte Schuss ist gefallen.",
    weaponLater: "Setz die Waffe ein, wenn du dran bist.",
    hintLater: "Frag nach einem Tipp, wenn du dran bist.",
    battleBegun: "Das Gefecht läuft, die Schiffe bleiben, wo sie sind.",
    other: "Das geht gerade nicht.",
    peekLater: "Spicken kannst du, wenn du dran bist.",
    fleetInView: "Deine Flotte ist schon zu sehen.",
    needsBrowser: "Dafür brauchst du das Spiel im Browser.",
  },
};
