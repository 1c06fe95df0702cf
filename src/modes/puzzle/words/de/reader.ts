import { counted, number, squareCount } from "../../../../platform/words/de/grammar";
import type * as english from "../en/reader";

export const puzzleReader: typeof english.puzzleReader = {
  none: "Keine Lösung: Diese Flotte passt nicht zu den Zahlen und Vorgaben.",
  totals: (fleet, rows, columns) =>
    `Keine Lösung: Die Flotte hat ${squareCount(fleet)}, die Zeilen ergeben ${rows} und die Spalten ${columns}. Prüfe die Zahlen und die fleet-Zeile.`,
  atLine: (line, cause) => `Zeile ${line}: ${cause}`,
  refusal: {
    empty: "Es fehlt ein Gitter. „battleship solve --help“ zeigt, wie man eins schreibt.",
    tooMuchText: (most) => `Ein Rätsel darf höchstens ${number(most)} Zeichen haben.`,
    notText: "Das ist kein reiner Text. Speichere das Rätsel als UTF-8.",
    badFleet: (most) => `Eine Flotte hat 1 bis ${most} Schiffe, etwa „fleet 3,2,2,1,1,1“.`,
    badLength: (text, most) => `„${text}“ ist keine Schiffslänge von 1 bis ${most}.`,
    lateFleet: "Die fleet-Zeile muss zuerst kommen, und nur einmal.",
    noCount: "Der Zeile fehlt ihre Zahl. Schreib ? für eine Zahl, die nicht vorgegeben ist.",
    twoCounts:
      "Die Zeile hat an beiden Enden eine Zahl. Behalte eine, und schreib unbekannte Felder als Punkt.",
    noSquares: "Neben der Zahl fehlen die Felder. Die Spaltenzahlen stehen über oder unter dem Gitter.",
    noColumnCounts: "Es fehlen die Spaltenzahlen über oder unter dem Gitter.",
    columnCountsTwice: "Über und unter dem Gitter stehen Zahlen. Behalte nur die Spaltenzahlen.",
    blankCount:
      "Eine leere Zelle kann ein Rand sein oder eine Spalte ohne Zahl. Entferne die Spalte oder schreib ? als ihre Zahl.",
    blankRow:
      "Eine leere Zeile kann eine Lücke sein oder eine Zeile ohne Zahl. Entferne sie oder schreib ? als ihre Zahl.",
    tooLarge: (most) => `Ein Rätsel hat höchstens ${most} Zeilen und ${most} Spalten.`,
    badCount: (text) => `„${text}“ ist keine Anzahl von Feldern.`,
    badSymbol: (text, square) => `Feld ${square} ist „${text}“, erlaubt sind . ~ o < > ^ v + #`,
    rowWidth: ({ found, room }) => `Die Zeile hat ${squareCount(found)}, das Gitter ist aber ${room} breit.`,
    columnCounts: ({ found, room }) =>
      `Es gibt ${counted(found, "Zahl", "Zahlen")}, das Gitter ist aber ${room} breit.`,
    countTooHigh: ({ found, room }) => `Die Zahl ${found} passt nicht in ${squareCount(room)}.`,
  },
};
