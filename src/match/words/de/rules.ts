import { PRESETS } from "../../../engine";
import { PACES } from "../../../platform/settings/settings";
import { allOf, oneOf, RANK, typed, withLengths } from "../../../platform/words/de/grammar";
import { VOCABULARY } from "../../../platform/words/de/vocabulary";
import type * as en from "../en/rules";

export const rules: typeof en.rules = {
  commands: [
    ["Feuer C5", "Schießen; C5 allein genügt. Eine Salve: Feuer A1 B2 C3"],
    ["Sonar C5, Luftangriff C5", "Mit Arsenal: Schiffsfelder in 3×3 zählen oder ein X bombardieren"],
    ["Torpedo Zeile 5 von links", "Oder von rechts; Spalte C von oben oder unten"],
    ["zeige Brett", "Beide Bretter als Text zeigen"],
    ["Schüsse", "Die beschossenen Felder auflisten"],
    ["Schiffe", "Übrige Schiffe, Ladungen und Ortungen auflisten"],
    ["Tipp", "Die Chancen sehen; dann gibt es keinen Highscore"],
    ["setze Schlachtschiff A1 waagerecht", "Ein Schiff setzen oder verschieben, auch senkrecht"],
    ["drehe U-Boot, entferne U-Boot", "Ein Schiff drehen oder zurücklegen; auch per Feld"],
    ["Zufall, leeren, bereit", "Zufällig aufstellen, neu anfangen oder loslegen"],
    ["spiele Kapitän", `Den Gegner wählen: ${oneOf(Object.values(RANK))}`],
    ["Arcade, Arcade Admiral", "Mit Arsenal spielen: Fehlschüsse bringen Waffen"],
    ["spiele Echo, Echo Admiral", "Mit Echo spielen: Ein Fehlschuss verrät den Abstand zum nächsten Schiff"],
    ["spiele zu zweit", "Zwei Personen an einem Bildschirm"],
    ["spicken", "Zu zweit: die eigene Flotte sehen"],
    ["zusehen Kapitän Kadett", "Zwei Bots zusehen; dann Pause, Schritt oder weiter"],
    ["Regeln", "Die Hausregeln sehen oder ändern"],
    ["Variante schnell", `Zur Wahl: ${oneOf(typed(VOCABULARY.presets, PRESETS))}`],
    ["Brett 12x10, Flotte 4,3,2", "Brettgröße oder Schiffslängen wählen"],
    ["Land C3 D3, Land keins", "Land aufs Brett setzen oder entfernen"],
    ["Tempo schnell", `Das Tempo wählen: ${oneOf(typed(VOCABULARY.paces, PACES))}`],
    ["Ton aus, Ton an", "Den Ton aus- oder einschalten"],
    ["Analyse", "Nach dem Spiel sehen, was Glück war und was Können"],
    ["übe Schuss 14", "Ein beendetes Spiel ab deinem 14. Schuss weiterspielen, ohne Wertung"],
    ["gleiche Flotte", "Revanche mit derselben Aufstellung"],
    ["Bretter ansehen, Ergebnis", "Nach dem Spiel die Bretter ansehen und zurückkehren"],
    ["Kürzel ABC", "Einen neuen Highscore eintragen"],
    ["aufgeben, Revanche, beenden", "Aufgeben, noch einmal spielen oder gehen"],
  ],
  rules: {
    title: {
      turn: "Schüsse",
      spacing: "Schiffe",
      ending: "Ende",
      reveal: "Namen",
      arms: "Waffen",
      miss: "Fehlschüsse",
    },
    choice: {
      one: { name: "Einzeln", meaning: "Jede Seite schießt einmal pro Zug." },
      again: { name: "Nochmal", meaning: "Schieß, solange du triffst." },
      salvo: {
        name: "Salve",
        meaning: "Ein Schuss für jedes Schiff, das du zu Rundenbeginn hattest, alle auf einmal.",
      },
      touch: { name: "Berühren erlaubt", meaning: "Schiffe dürfen aneinanderliegen." },
      apart: { name: "Mit Abstand", meaning: "Schiffe dürfen sich nicht berühren, auch nicht über Eck." },
      round: {
        name: "Mit Nachschuss",
        meaning: "Sinken beide Flotten in derselben Runde, endet es unentschieden.",
      },
      first: { name: "Sofortsieg", meaning: "Wer zuerst eine Flotte versenkt, gewinnt. Es gibt kein Remis." },
      sunk: { name: "Beim Versenken", meaning: "Erst ein versenktes Schiff wird genannt." },
      hit: { name: "Bei Treffer", meaning: "Jeder Treffer nennt das Schiff." },
      shells: { name: "Granaten", meaning: "Jeder Schuss ist eine einzelne Granate." },
      arsenal: {
        name: "Arsenal",
        meaning:
          "Schieß, solange du triffst. Fehlschüsse und verlorene Schiffe bringen Ladungen für Sonar, Luftangriffe und Torpedos.",
      },
      plain: { name: "Ohne Echo", meaning: "Ein Fehlschuss sagt nur, dass dort Wasser ist." },
      echo: {
        name: "Echo",
        meaning: "Ein Fehlschuss verrät, wie viele Schritte das nächste Schiff entfernt ist.",
      },
    },
    current: (names) => `Dieses Spiel: ${names.join(", ") || "klassische Regeln"}.`,
    variant: (name, summary) => `Variante: ${name} (${summary}).`,
    next: "Für das nächste neue Spiel. Zum Ändern schreib etwa „Regeln Salve“.",
  },
  howTo: {
    title: "So geht’s",
    hide: { name: "Verstecken", text: "Zieh deine Schiffe aufs Brett. Klicken oder Tippen dreht sie." },
    hunt: {
      name: "Jagen",
      text: "Ein weißer Stift heißt Wasser, ein roter Einschlag Treffer, ein Kreuz versenkt.",
    },
    win: { name: "Gewinnen", text: "Versenke die ganze feindliche Flotte." },
    enemyFleetTitle: "Die feindliche Flotte",
    fleetTitle: (variant) => `Die Flotte: ${variant}`,
    fleet: ({ columns, rows, land, fleet }) =>
      `${allOf(withLengths(fleet, fleet))} auf ${columns}×${rows} Feldern.${land.length > 0 ? " An Land liegt kein Schiff, und du kannst nicht darauf schießen." : ""}`,
    keysTitle: "Tasten",
    keys: "Escape führt zum Brett: Die Pfeiltasten zielen, Enter feuert oder setzt. Das aufgenommene Schiff drehst du mit R oder per Knopf.",
    padTitle: "Gamepad",
    pad: "Stick oder Steuerkreuz bewegt, (A) bestätigt, (B) geht zurück. (X) drückt den gelben Knopf, (Y) wechselt zwischen Brett und Knöpfen. LB und RB drehen ein Schiff oder wählen eine Waffe, RT dreht einen Torpedo, und Start öffnet das Menü.",
    typingTitle: "Oder schreib einfach los",
  },
};
