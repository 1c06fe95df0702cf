// German, with „du“. Glossary: miss Wasser (counted: Fehlschuss), hit Treffer, sunk versenkt, afloat übrig,
// board Brett, square Feld, row Zeile, column Spalte, salvo Salve, charge Ladung, ping Ortung, hint Tipp,
// debrief Analyse, replay Aufzeichnung, challenge Duell, medal Orden, rematch Revanche, initials Kürzel,
// the other person Gegenüber, to type schreiben, to tap tippen.

import { COLUMNS } from "../../../engine";
import type * as english from "../en";
import { boards } from "./boards";
import { number, tenths } from "./grammar";
import { INPUT_REFUSALS } from "./inputRefusals";
import { labels } from "./labels";
import { language } from "./language";
import { notices } from "./notices";
import { variants } from "./variants";
import { VOCABULARY } from "./vocabulary";

export const words: typeof english.words = {
  ...labels,
  ...boards,
  ...notices,
  ...variants,
  notLoaded: "Ein Teil des Spiels wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.",
  language,
  number,
  tenths,
  columns: COLUMNS,
  square: (square) => square,
  homeVariant: "german",
  acceptOffer: "Drück Enter oder schreib „ja“.",
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
