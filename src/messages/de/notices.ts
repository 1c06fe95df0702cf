import type { DocumentKind, StorageFault } from "../../game";
import type * as en from "../en/notices";
import { RANK, STORAGE } from "./grammar";

const SUBJECTS: Readonly<Record<DocumentKind, string>> = {
  game: "Ein Spielstand ließ",
  settings: "Deine Einstellungen ließen",
  memory: "Das Gedächtnis des Admirals ließ",
  records: "Deine Rekorde ließen",
  campaign: "Deine Kampagne ließ",
  medals: "Deine Orden ließen",
  hunt: "Das Spiel des Beraters ließ",
  puzzles: "Deine Tagesrätsel ließen",
};
const CAUSES = {
  damaged: "sind beschädigt",
  oversized: "sind zu groß, um von hier zu stammen",
};
const EXPORT = " Sichern kannst du mit Export in den Optionen.";

const unsaved =
  (subject: string, advice = "") =>
  (cause: StorageFault): string =>
    `${subject} nicht gespeichert, weil der Browserspeicher ${STORAGE[cause]} ist.${advice}`;

export const notices: typeof en.notices = {
  unsaved: {
    game: unsaved("Das Spiel wird", " Du kannst weiterspielen, aber beim Neuladen geht es verloren."),
    settings: unsaved("Deine Einstellungen werden", " Sie gelten bis zum Neuladen."),
    records: unsaved("Deine Punkte und Ergebnisse werden", EXPORT),
    campaign: unsaved("Deine Kampagne wird", EXPORT),
    medals: unsaved("Deine Orden werden", EXPORT),
    puzzles: unsaved("Deine Rätsel und deine Serie werden", EXPORT),
    hunt: unsaved("Das Spiel des Beraters wird", " Beim Neuladen gehen die Antworten verloren."),
    memory: unsaved("Das Gedächtnis des Admirals wird"),
  },
  notice: {
    setAside: (what, cause) =>
      `${SUBJECTS[what]} sich nicht öffnen: Die Daten ${CAUSES[cause]}. Sie wurden unverändert beiseitegelegt.`,
    botFailed: (bot) =>
      `Der ${RANK[bot]} fand keinen gültigen Zug, also entschied der Zufall. Das Spiel geht weiter.`,
    badVariant: (fault) => `${fault} Stattdessen gelten Brett und Flotte des klassischen Spiels.`,
    oddsFailed: "Die Chancen ließen sich nicht berechnen. Dein Spiel ist sicher.",
    matchFailed:
      "Etwas ist schiefgegangen, das Spiel wurde angehalten. Es ist bis zum letzten Zug gespeichert.",
    memoryErased: "Das Gedächtnis des Admirals ist gelöscht. „Rückgängig“ holt es zurück.",
    outOfDate:
      "Dieser Tab ist veraltet: Eine neuere Version des Spiels hat hier Daten gespeichert. Sie sind sicher, aber dieser Tab kann sie weder zeigen noch ergänzen. Schließe alle Tabs des Spiels und öffne es neu.",
    restored: "Beiseitegelegte Daten ließen sich jetzt lesen und sind wieder da.",
    mayBeErased:
      "Dieser Browser kann deinen Fortschritt löschen; Safari tut es nach einer Woche Pause. Exportiere eine Kopie, oder installiere das Spiel und importiere sie dort: Wähle Teilen, dann Zum Home-Bildschirm, oder Installieren im Browsermenü.",
    otherTab: "Dieses Spiel lief in einem anderen Tab weiter. „Fortsetzen“ holt es hierher.",
  },
};
