import type * as en from "../en/notices";
import { RANK, STORAGE } from "./grammar";

const CAUSES = {
  damaged: "sind beschädigt",
  oversized: "sind zu groß, um von hier zu stammen",
};
export const notices: typeof en.notices = {
  update: {
    offered: "Aktualisieren",
    fetching: "Wird geladen…",
    notFound: "Kein Update gefunden. Erneut suchen",
  },
  notice: {
    setAside: (what, cause) =>
      `${what}: nicht zu öffnen. Die Daten ${CAUSES[cause]}. Sie wurden unverändert beiseitegelegt.`,
    botFailed: (bot) =>
      `Der ${RANK[bot]} fand keinen gültigen Zug, also entschied der Zufall. Das Spiel geht weiter.`,
    badVariant: (fault) => `${fault} Stattdessen gelten Brett und Flotte des klassischen Spiels.`,
    oddsFailed: "Die Chancen ließen sich nicht berechnen. Dein Spiel ist sicher.",
    matchFailed:
      "Etwas ist schiefgegangen, das Spiel wurde angehalten. Es ist bis zum letzten Zug gespeichert.",
    memoryErased: "Das Gedächtnis des Admirals ist gelöscht. „Rückgängig“ holt es zurück.",
    outOfDate:
      "Dieser Tab ist veraltet: Eine neuere Version des Spiels hat hier Daten gespeichert. Sie sind sicher, aber dieser Tab kann sie weder zeigen noch ergänzen. Drücke auf Aktualisieren.",
    restored: "Beiseitegelegte Daten ließen sich jetzt lesen und sind wieder da.",
    mayBeErased:
      "Dieser Browser kann deinen Fortschritt löschen; Safari tut es nach einer Woche Pause. Exportiere eine Kopie, oder installiere das Spiel und importiere sie dort: Wähle Teilen, dann Zum Home-Bildschirm, oder Installieren im Browsermenü.",
    otherTab: "Dieses Spiel lief in einem anderen Tab weiter. „Fortsetzen“ holt es hierher.",
  },
  unsaved: (what, cause) =>
    `${what}: nicht gespeichert, weil der Browserspeicher ${STORAGE[cause]} ist. Du kannst weiterspielen. Sichern kannst du mit Export in den Optionen.`,
  stored: {
    game: "Dein Spiel",
    settings: "Deine Einstellungen",
    memory: "Das Gedächtnis des Admirals",
    records: "Deine Punkte und Ergebnisse",
    medals: "Deine Orden",
  },
  item: {
    settings: "Einstellungen",
    results: "Ergebnisse",
    highScores: "Bestleistungen",
    replays: "Aufzeichnungen",
    memory: "Flotten im Gedächtnis des Admirals",
    medals: "Orden",
    games: "offene Spiele",
    unread: "unlesbare Daten, beiseitegelegt",
  },
};
