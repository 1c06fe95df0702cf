import { counted, number, squareCount } from "../../../platform/words/de/grammar";
import type * as en from "../en/solver";

export const solver: typeof en.solver = {
  help: {
    solve: "ein Rätsel lösen und seine Lösungen zählen",
    file: "das Rätsel als Text oder - für die Standardeingabe",
    json: "Anzahl und eine Lösung als JSON ausgeben",
    format: `
Ein Rätsel besteht aus der Flotte (sonst 4,3,3,2,2,2,1,1,1,1), jeder Zeile mit ihrer Zahl und den Spaltenzahlen:

  fleet 3,1      .  unbekannt    ~  Wasser    o  ein Schiff aus einem Feld
  <... 3         < > ^ v         linkes, rechtes, oberes oder unteres Ende
  .... 0         +               die Mitte eines Schiffs
  .... 1
  1 1 1 1`,
    puzzle: "das Tagesrätsel ausgeben",
    date: "ein Tag wie 2027-01-05 (Standard: heute)",
  },
  badDate: "Gib den Tag als Jahr-Monat-Tag an, etwa 2027-01-05.",
  noFile: (file) => `Die Datei ${file} gibt es nicht.`,
  unreadable: (file, cause) => `${file} ist nicht lesbar: ${cause}`,
  solutions: (count) => (count === 1 ? "1 Lösung:" : `${number(count)} Lösungen. Hier ist eine:`),
  none: "Keine Lösung: Diese Flotte passt nicht zu den Zahlen und Vorgaben.",
  totals: (fleet, rows, columns) =>
    `Keine Lösung: Die Flotte hat ${squareCount(fleet)}, die Zeilen ergeben ${rows} und die Spalten ${columns}. Prüfe die Zahlen und die fleet-Zeile.`,
  gaveUp: (count) =>
    `Das Rätsel ist zu offen zum Zählen: Die Suche erreichte ihr Limit nach ${counted(count, "Lösung", "Lösungen")}. Gib mehr Felder vor.`,
  atLine: (line, cause) => `Zeile ${line}: ${cause}`,
  refusal: {
    empty: "Es fehlt ein Gitter. „battleship solve --help“ zeigt, wie man eins schreibt.",
    tooMuchText: (most) => `Ein Rätsel darf höchstens ${number(most)} Zeichen haben.`,
    notText: "Das ist kein reiner Text. Speichere das Rätsel als UTF-8.",
    badFleet: (most) => `Eine Flotte hat 1 bis ${most} Schiffe, etwa „fleet 3,2,2,1,1,1“.`,
    badLength: (text, most) => `„${text}“ ist keine Schiffslänge von 1 bis ${most}.`,
    lateFleet: "Die fleet-Zeile muss zuerst kommen, und nur einmal.",
    noCount: "Nach den Feldern fehlt die Zahl.",
    noSquares: "Vor der Zahl fehlen die Felder. Die Spaltenzahlen gehören in die letzte Zeile.",
    noColumnCounts: "In der letzten Zeile fehlen die Spaltenzahlen.",
    tooLarge: (most) => `Ein Rätsel hat höchstens ${most} Zeilen und ${most} Spalten.`,
    badCount: (text) => `„${text}“ ist keine Anzahl von Feldern.`,
    badSymbol: (text, square) => `Feld ${square} ist „${text}“, erlaubt sind . ~ o < > ^ v +`,
    rowWidth: ({ found, room }) => `Die Zeile hat ${squareCount(found)}, das Gitter ist aber ${room} breit.`,
    columnCounts: ({ found, room }) =>
      `Es gibt ${counted(found, "Zahl", "Zahlen")}, das Gitter ist aber ${room} breit.`,
    countTooHigh: ({ found, room }) => `Die Zahl ${found} passt nicht in ${squareCount(room)}.`,
  },
};
