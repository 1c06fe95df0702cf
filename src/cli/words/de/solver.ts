import { counted, number } from "../../../platform/words/de/grammar";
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
  .... 1         #               ein Schiffsfeld unbekannter Form
  1 1 1 1        ?               eine Zahl, die nicht vorgegeben ist

Die Zahlen dürfen auch oben und links stehen. In CSV ist eine leere Zelle ein unbekanntes Feld.`,
    puzzle: "das Tagesrätsel ausgeben",
    date: "ein Tag wie 2027-01-05 (Standard: heute)",
  },
  badDate: "Gib den Tag als Jahr-Monat-Tag an, etwa 2027-01-05.",
  noFile: (file) => `Die Datei ${file} gibt es nicht.`,
  unreadable: (file, cause) => `${file} ist nicht lesbar: ${cause}`,
  solutions: (count) => (count === 1 ? "1 Lösung:" : `${number(count)} Lösungen. Hier ist eine:`),
  gaveUp: (count) =>
    `Das Rätsel ist zu offen zum Zählen: Die Suche erreichte ihr Limit nach ${counted(count, "Lösung", "Lösungen")}. Gib mehr Felder vor.`,
};
