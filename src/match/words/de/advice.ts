import { allOf, counted, percent, shipName, squareCount } from "../../../platform/words/de/grammar";
import { exampleSalvo } from "../../../platform/words/lists";
import type * as en from "../en/advice";

const ADJUST = {
  mouse: "Ein Klick dreht ein Schiff, Ziehen verschiebt es.",
  touch: "Antippen dreht ein Schiff, Ziehen verschiebt es.",
  pad: "(A) nimmt das nächste Schiff oder das gewählte.",
  keys: "Enter nimmt das nächste Schiff oder das gewählte.",
  typing: "Setze ein Schiff neu, um es zu verschieben.",
};

/** Each follows „du“. */
export const HABITS: typeof en.HABITS = {
  edges: "bleibst am Rand",
  middle: "meidest den Rand",
  left: "versteckst dich links",
  right: "versteckst dich rechts",
  top: "versteckst dich oben",
  bottom: "versteckst dich unten",
  across: "legst Schiffe waagerecht",
  down: "legst Schiffe senkrecht",
  corner: "steckst das kleinste Schiff in eine Ecke",
  haunts: "kehrst in dieselben Gewässer zurück",
  repeat: "wiederholst Aufstellungen",
  byShip: "gibst Schiffen Stammplätze",
  apart: "hältst deine Schiffe auf Abstand",
  together: "legst deine Schiffe eng zusammen",
};

const remembers = (games: number): string =>
  `Der Admiral erinnert sich an ${counted(games, "Spiel", "Spiele")}`;

export const advice: typeof en.advice = {
  start: {
    mouse: "Zieh deine Schiffe aufs Brett oder wähle „Zufall“.",
    touch: "Zieh deine Schiffe aufs Brett oder tippe auf „Zufall“.",
    pad: "(A) nimmt ein Schiff und setzt es ab. (Y) führt zu den Knöpfen.",
    keys: "Pfeiltasten bewegen. Enter nimmt ein Schiff und setzt es ab.",
  },
  typeStart: ({ fleet }) =>
    `Schreib „setze ${shipName(fleet[0] ?? "carrier")} A1 waagerecht“ für jedes Schiff oder „Zufall“.`,
  adjust: ADJUST,
  begin: {
    mouse: `Mit „Bereit“ geht es los. ${ADJUST.mouse}`,
    touch: `Mit „Bereit“ geht es los. ${ADJUST.touch}`,
    pad: "(X) beginnt. (A) nimmt das gewählte Schiff, LB oder RB dreht es.",
    keys: "Tab führt zu „Bereit“. Enter nimmt das gewählte Schiff.",
    typing: `Schreib „bereit“, dann geht es los. ${ADJUST.typing}`,
  },
  carry: {
    mouse: (ship) => `${shipName(ship)}: aufs Brett setzen. R oder Rechtsklick dreht.`,
    touch: (ship) => `${shipName(ship)}: aufs Brett setzen.`,
    pad: (ship) => `${shipName(ship)}: (A) setzt, LB oder RB dreht, (B) legt zurück.`,
    keys: (ship) => `${shipName(ship)}: Pfeiltasten bewegen, Enter setzt. Drehen mit R oder per Knopf.`,
    typing: (ship) => `${shipName(ship)}: Escape legt das Schiff zurück.`,
  },
  aim: {
    mouse: "Klick auf ein Feld oder schreib „Feuer C5“.",
    touch: "Tippe zum Zielen auf ein Feld, dann noch einmal oder auf Feuer.",
    pad: "Der Stick zielt, (A) feuert. (Y) führt zu den Knöpfen.",
    keys: "Pfeiltasten zielen, Enter feuert.",
    typing: "„Feuer C5“ schießt, „zeige Brett“ zeigt beide Bretter.",
  },
  toGo: (ships) => `Noch ${ships}.`,
  salvoHits: ({ name }, hits, shots) => `${name}: ${hits} von ${shots} getroffen.`,
  mark: (shots) => `Markiere ${squareCount(shots)} und drück Feuer.`,
  marked: (marked, shots) => `${marked} von ${shots} markiert. Erneutes Wählen gibt ein Feld frei.`,
  typeSalvo: (shots) => `Nenne die ganze Salve, etwa „Feuer ${exampleSalvo(shots).join(" ")}“.`,
  waiting: (squares) => `Vorgemerkt für deinen Zug: ${squares.join(" ")}.`,
  peeking: ({ name }) => `Nur ${name} darf jetzt hinsehen.`,
  typePeek: "Schreib „spicken“, um deine Flotte zu sehen.",
  holdPeek: "Halte „Spicken“, um deine Flotte zu sehen.",
  colours: "Weiß ist Wasser, Rot ein Treffer.",
  goal: (ships) =>
    `Versenke ${["das eine Schiff", "beide Schiffe"][ships - 1] ?? `alle ${ships} Schiffe`}, um zu gewinnen.`,
  markedWater: "Schiffe berühren sich nie: Rund um ein Wrack ist alles als leer markiert.",
  sunkStillFire: "Eben versenkte Schiffe feuern noch mit.",
  salvoReady: "Salve bereit: Drück Feuer.",
  lastShot: ({ name, isYou }) =>
    `${isYou ? "Du hast" : `${name} hat`} den Nachschuss. Sinken beide Flotten, endet es unentschieden.`,
  extraShot: ({ name, isYou }) =>
    `${isYou ? "Du hast getroffen und darfst" : `${name} hat getroffen und darf`} noch einmal schießen.`,
  fireAgain: "Treffer: Schieß noch einmal.",
  firstHit: "Treffer! Der Rest des Schiffs liegt auf den Feldern daneben.",
  watching: "Jeder Bot sieht nur seine Schüsse. Das Leuchten zeigt die Chancen.",
  fleetHidden: "Deine Flotte ist versiegelt. Die Münze entscheidet, wer beginnt.",
  handOver: "Die Schiffe bleiben verdeckt, bis du weitermachst.",
  counting: "Chancen werden berechnet…",
  hint: (best, exact) =>
    `Tipp: Versuch ${allOf(best.map(({ square, chance }) => `${square} (${percent(chance, exact)})`))}.`,
  noHighScore: "Kein Highscore in diesem Spiel.",
  noMemory: "Der Admiral weiß nichts über dich. Er lernt nur aus Spielen, die du gegen ihn beendest.",
  noHabits: (games) => `${remembers(games)} und kennt noch keine Gewohnheit.`,
  habits: (games, habits) => `${remembers(games)}: Du ${allOf(habits.map((habit) => HABITS[habit]))}.`,
};
