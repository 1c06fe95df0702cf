import { MAX_CHALLENGE_LENGTH } from "../../game";
import type * as en from "../en/challenge";
import { counted } from "./grammar";

const friend = (name: string): string => name || "dein Gegenüber";
const from = (name: string): string => (name ? `Duell mit ${name}` : "Ein Duell für dich");

export const challenge: typeof en.challenge = {
  title: "Duell per Link",
  blurb: "Link schicken und spielen, wann ihr wollt",
  challenger: "Herausforderer",
  responder: "Gegenüber",
  heading: ({ stage, opponent }) => (stage === "hunt" ? from(opponent) : "Duell per Link"),
  advice: {
    hide: "Versteck eine Flotte, die dein Gegenüber suchen soll.",
    hunt: "Versteck deine Flotte, dann jag die andere.",
    hunting: "Versenke alles mit möglichst wenigen Schüssen. Die Antwort kommt später.",
    battle: (name) => `Du beginnst, und ${friend(name)} antwortet mit aufgezeichneten Schüssen.`,
  },
  example: { hide: "Antwort einfügen oder beenden", hunt: "beenden" },
  huntOver: { won: "Flotte versenkt", resigned: "Aufgegeben" },
  huntOverSentence: "Die Jagd ist vorbei.",
  send: {
    hide: {
      title: "Duell verschicken",
      how: () =>
        "Dein Gegenüber jagt deine Flotte und schickt einen Link zurück. Öffne ihn, dann bist du dran.",
      message: "Ich fordere dich zum Schiffeversenken heraus. Findest du meine Flotte?",
    },
    hunt: {
      title: "Antwort verschicken",
      how: (name) =>
        `Schick diesen Link zurück. Dann spielt ${friend(name)} gegen deine Schüsse und schickt dir das Ergebnis.`,
      message: "Ich habe geschossen. Du bist dran!",
    },
    name: "Dein Name, wenn du magst",
    link: "Duell-Link",
    trust: "Ehrensache: Der Link enthält deine Flotte, verschleiert, aber nicht geheim.",
  },
  result: {
    title: "Ergebnis verschicken",
    how: (name) =>
      `In dieser Aufzeichnung sieht ${friend(name)}, wer gewonnen hat, und kann Revanche fordern.`,
  },
  list: {
    title: "Offene Duelle",
    count: (count) => counted(count, "offenes Duell", "offene Duelle"),
    entry({ stage, opponent, isSent }) {
      if (stage === "hide")
        return isSent ? "Dein Duell: noch keine Antwort" : "Dein Duell: Flotte verstecken";
      if (stage === "hunt" && isSent)
        return `Deine Antwort${opponent ? ` an ${opponent}` : ""}: noch kein Ergebnis`;
      return `${stage === "hunt" ? from(opponent) : `${opponent || "Dein Gegenüber"} hat geantwortet`}: Du bist dran`;
    },
    remove: "Entfernen",
    removeEntry: (entry) => `Entfernen: ${entry}`,
  },
  refusal: {
    rule: {
      salvo: "Ein Duell geht nicht mit Salven. Ändere die Hausregeln oder schreib „Regeln einzeln“.",
      arsenal: "Ein Duell geht nicht mit Arsenal. Ändere die Hausregeln oder schreib „Regeln Granaten“.",
    },
    link: {
      oversized: `Der Duell-Link ist zu lang: Erlaubt sind ${MAX_CHALLENGE_LENGTH} Zeichen.`,
      newer: "Der Duell-Link stammt aus einer neueren Version des Spiels.",
      damaged: "Der Duell-Link ist beschädigt oder abgeschnitten. Lass ihn dir neu schicken.",
      illegal: "Der Duell-Link beschreibt ein unmögliches Spiel.",
    },
    needsBrowser: "Ein Duell per Link geht nur im Browser.",
    noSuch: "Es gibt kein offenes Duell mit dieser Nummer.",
    fromTitle: "Offene Duelle findest du auf der Startseite. „beenden“ bringt dich hin.",
    sendFirst: "Dein Teil ist getan: Verschick den Link. Hinaus geht es mit „beenden“.",
  },
};
