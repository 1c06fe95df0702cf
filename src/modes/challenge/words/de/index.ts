import { MAX_CHALLENGE_LENGTH } from "../../link";
import type * as english from "../en";
import { friend, from } from "./entry";

export const challenge: typeof english.challenge = {
  heading: ({ stage, opponent }) => (stage === "hunt" ? from(opponent) : "Duell per Link"),
  advice: {
    hide: "Versteck eine Flotte, die dein Gegenüber suchen soll.",
    hunt: "Versteck deine Flotte, dann jag die andere.",
    hunting: "Versenke alles mit möglichst wenigen Schüssen. Die Antwort kommt später.",
    battle: (name) => `Du beginnst, und ${friend(name)} antwortet mit aufgezeichneten Schüssen.`,
  },
  example: { hide: "Antwort einfügen oder beenden", hunt: "beenden" },
  huntOver: { won: "Flotte versenkt", resigned: "Aufgegeben" },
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
    noSuch: "Es gibt kein offenes Duell mit dieser Nummer.",
    sendFirst: "Dein Teil ist getan: Verschick den Link. Hinaus geht es mit „beenden“.",
  },
};
