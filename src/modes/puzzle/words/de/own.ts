import type * as english from "../en/own";

export const ownPuzzle: typeof english.ownPuzzle = {
  title: "Dein Rätsel",
  button: "Eigenes",
  label: "Füge hier ein Rätsel ein oder zieh seine Datei hierher",
  key: ". unbekannt, ~ Wasser, o Einer, < > ^ v Enden, + Mitte, # beliebiges Schiffsfeld, ? keine Zahl. Die Zahlen stehen auf beliebiger Seite, und CSV geht auch.",
  choose: "Datei wählen",
  start: "Lösen",
  startAnyway: "Trotzdem lösen",
  earlier: "Deine früheren Rätsel",
  solutions: {
    one: "Es hat genau eine Lösung.",
    several: "Es hat mehrere Lösungen, Logik allein reicht also nicht. Jede davon zählt.",
    some: "Es hat eine Lösung, ist aber zu offen, um weitere auszuschließen. Jede Lösung zählt.",
  },
  tooOpen: "Die Suche erreichte ihr Limit ohne Lösung. Gib mehr Felder oder Zahlen vor.",
  tooLarge: (side, length) =>
    `Hier gehen Rätsel bis ${side}×${side} mit Schiffen bis Länge ${length}. Größere löst „battleship solve“.`,
  unreadable: "Die Datei ist nicht lesbar.",
  badLink: "Das Rätsel aus diesem Link ist nicht spielbar. Hier ist das heutige.",
  result: "Eigene Rätsel ändern nichts an der Serie.",
  share: (size, result) => `Flottenrätsel 🚢 ${size}: ${result}`,
};
