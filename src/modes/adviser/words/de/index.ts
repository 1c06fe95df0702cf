import { shotText } from "../../../../platform/words/de/boards";
import { percent, shotCount, withLength } from "../../../../platform/words/de/grammar";
import type * as english from "../en";

export const adviser: typeof english.adviser = {
  progress: (variant, shot) => `${variant} · Schuss ${shot}`,
  newGame: "Neu",
  variant: "Variante",
  leave: "Verlassen",
  call: "Sag an",
  thinking: "Der Admiral überlegt.",
  noAdvice: "Der Admiral weiß keinen Rat. Wähle selbst ein Feld.",
  advised: (chance, exact) => `Wahl des Admirals: ${percent(chance, exact)} Chance. Oder wähle selbst.`,
  advisedOver: (chance, exact, likeliest) =>
    `Wahl des Admirals: ${percent(chance, exact)} Chance. Er denkt weiter als die reine Statistik, die für ${likeliest} spricht.`,
  picked: (chance, exact, advice) =>
    `Deine Wahl: ${percent(chance, exact)} Chance. Der Admiral nähme ${advice}.`,
  heard: (shot) => `${shotText(shot)}.`,
  question: "Wie lautet die Antwort?",
  whichEcho: (square) => `Wasser auf ${square}. Wie viele Schritte bis zum nächsten Schiff?`,
  answer: { miss: "Wasser", hit: "Treffer", sunk: "Versenkt" },
  whichShip: ({ kind, square }) =>
    `Welches Schiff wurde auf ${square} ${kind === "sunk" ? "versenkt" : "getroffen"}?`,
  ship: withLength,
  asHit: (name) => `Treffer ${name}`,
  notSaid: "Nicht genannt",
  over: "Flotte versenkt",
  shots: shotCount,
  again: "Noch einmal",
  remembers: "Spiel wieder gegen dieselbe Person, und der Admiral merkt sich ihre Verstecke.",
  undoable: "„Rückgängig“ holt das letzte Spiel zurück.",
  example: "Wasser, Treffer, versenkt",
  commands: [
    ["Wasser, Treffer, versenkt Kreuzer", "Die Antwort für das angesagte Feld geben"],
    ["Wasser 3, Wasser Echo 3", "Mit Echo: einen Fehlschuss samt Echo angeben"],
    ["C5, C5 Treffer", "Ein anderes Feld wählen, mit oder ohne Antwort"],
    ["rückgängig", "Eine Antwort zurücknehmen"],
    ["Brett, Schiffe", "Bisherige Schüsse oder übrige Schiffe zeigen"],
    ["nochmal", "Nach dem Sieg wieder gegen dieselbe Person spielen"],
    ["Variante schnell, neu", "Die nächste Variante wählen; das Spiel starten"],
    ["beenden", "Verlassen. Die Antworten bleiben erhalten"],
  ],
  nothingCalled: "Noch ist kein Feld angesagt. Wähle eins oder warte auf den Admiral.",
  nothingToUndo: "Es gibt keine Antwort zurückzunehmen.",
  notNow:
    "Hier antwortest du: „Wasser“, „Treffer“ oder „versenkt“. „neu“ beginnt von vorn, „beenden“ führt hinaus.",
  isOver: "Die Flotte ist versenkt. Schreib „nochmal“, „neu“ oder „rückgängig“.",
};
